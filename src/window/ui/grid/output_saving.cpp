#include "window/ui/grid/output_saving.h"

#include "io/files/same_file.h"
#include "io/formats/picture/picture.h"
#include "io/formats/save/result_file.h"
#include "io/messages/file_messages.h"
#include "io/messages/format_messages.h"
#include "io/messages/job_messages.h"
#include "io/messages/job_words.h"
#include "io/messages/picture_messages.h"
#include "render/export/on_original.h"
#include "render/export/picture.h"
#include "window/document/grid/saved_flood.h"
#include "window/ui/dialogs/style_box.h"
#include "window/ui/file_dialogs.h"
#include "window/ui/grid/grid_page.h"

namespace gridwright {

namespace {

class OutputSavingText {
    Q_DECLARE_TR_FUNCTIONS(OutputSavingText)
};

bool canDrawOnOriginal(GridPage& page)
{
    const Picture* const picture = page.document().source().picture.get();
    return picture && picture->fits(page.board()) && page.session().result().job()->travels;
}

void saveOutputAsPicture(GridPage& page, const FilePath& path, PictureKind kind)
{
    const ResultActivity& result = page.session().result();
    Overlay shown;
    result.drawOver(shown);
    const std::shared_ptr<const Picture> original =
        canDrawOnOriginal(page) && canHoldOriginal(path) ? page.document().source().picture : nullptr;
    const PictureOptions options{.guessedEnds = page.view().showsGuessedEnds(), .style = StyleBox::stored()};
    page.session().exportTo(path, [=, puzzle = page.document().puzzle(),
                                   outcome = result.shownOutcome()](const Control& control) {
        const auto file = original
                              ? answerOnOriginal(*original, puzzle.board,
                                                 overlayOf(outcome->highlights(puzzle, control), puzzle.rules), path)
                              : pictureFile(kind, puzzle.board, shown, options, control);
        if (control.cancelled())
            return QString();
        if (!file)
            return describe(file.error(), Audience::Window);
        const std::optional<FileError> error = writeFile(path, *file);
        return error ? describe(*error, Audience::Window) : QString();
    });
}

QString describeOutputError(const ResultFile::Error& error, const Source& source)
{
    if (const auto* const issue = std::get_if<FormatIssue>(&error))
        return describe(*issue, Audience::Window);
    return describe(std::get<JobError>(error), source, Audience::Window);
}

void saveOutputAsText(GridPage& page, const FilePath& path, RouteForm form)
{
    GridDocument& document = page.document();
    const ResultPlace place{path, isSameFile(document.sourcePath(), path)};
    const auto file =
        ResultFile::plan(place, {.form = form, .facing = document.rules().facing}, document.board(), document.source());
    if (!file) {
        page.banner().say(Banner::Tone::Warning, describe(file.error(), Audience::Window));
        return;
    }
    if (!place.isSourceFile && !page.filing().mayWriteTo(path))
        return;

    std::optional<FileStamp> expected;
    if (place.isSourceFile) {
        expected = document.stamp();
        // The file then holds the edits too, so the tab can show it without a question. Undo takes that back.
        const auto reload = [&document, path](const FilePath& written, const QString& failure) {
            if (written == path && failure.isEmpty())
                document.reload();
        };
        QObject::connect(&page.session(), &GridSession::exported, &document, reload, Qt::SingleShotConnection);
    }
    page.session().exportTo(path, [=, file = *file, puzzle = document.puzzle(), source = document.source(),
                                   outcome = page.session().result().shownOutcome()](const Control& control) {
        const auto content = file.content(puzzle.board, source, outcome, control);
        if (!content)
            return describeOutputError(content.error(), source);
        if (const std::optional<FileError> error = writeFile(path, *content, expected))
            return describe(*error, Audience::Window);
        rememberFlood(path, puzzle, *outcome, control);
        return QString();
    });
}

} // namespace

void saveOutput(GridPage& page, QWidget* dialogParent)
{
    ResultActivity& result = page.session().result();
    if (!result.isOn() || (result.isFresh() && !result.isYes())) {
        result.explainNoOutput();
        return;
    }
    const RouteForm shownForm = page.session().output().form();
    const bool prefersOriginal =
        shownForm == RouteForm::Grid && canDrawOnOriginal(page) && page.document().source().picture->found;
    const char* const textExtension = shownForm == RouteForm::Waypoints ? ".csv" : ".txt";
    const QString ending = u'-' + wordsOf(*result.job()).fileEnding + (prefersOriginal ? ".png" : textExtension);
    // These are in the order of RouteForm.
    QStringList forms{OutputSavingText::tr("The marked grid") + " (*)"};
    if (result.job()->hasAlgorithms) {
        forms << OutputSavingText::tr("A list of cells") + " (*)" << OutputSavingText::tr("Compass moves") + " (*)"
              << OutputSavingText::tr("The commands F, L and R") + " (*)"
              << OutputSavingText::tr("Waypoints") + " (*.csv)";
    }
    SaveQuestion question{OutputSavingText::tr("Save Output"), page.filing().pathBeside(ending), forms};
    // The form that the Result panel shows is offered first.
    question.filters.move(static_cast<qsizetype>(shownForm), 0);
    if (canDrawOnOriginal(page))
        question.filters.insert(prefersOriginal ? 0 : forms.size(),
                                OutputSavingText::tr("The answer on the picture") + " (*.png *.jpg)");

    qsizetype filter = 0;
    const FilePath path = chooseFileToSave(dialogParent, question, &filter);
    if (path.isEmpty())
        return;
    const auto form = static_cast<RouteForm>(std::max<qsizetype>(forms.indexOf(question.filters[filter]), 0));
    result.whenFresh([&page, &result, path, form] {
        const std::optional<PictureKind> picture = pictureKindOf(path);
        if (!result.isYes())
            result.explainNoOutput();
        else if (!picture)
            saveOutputAsText(page, path, form);
        else if (page.filing().mayWriteTo(path))
            saveOutputAsPicture(page, path, *picture);
    });
}

} // namespace gridwright
