#include "window/ui/grid/grid_filing.h"

#include "io/formats/save/writing.h"
#include "io/messages/format_messages.h"
#include "render/export/on_original.h"
#include "render/export/picture.h"
#include "window/document/grid/grid_edits.h"
#include "window/ui/file_dialogs.h"

#include <QMenu>
#include <QPushButton>

namespace gridwright {

GridFiling::GridFiling(GridDocument& document, GridView& view, Banner& banner, QWidget* parent)
    : Filing(document, banner, parent), m_grid(document), m_view(view), m_offers(document, banner)
{
    connect(&document, &GridDocument::opened, this, &GridFiling::reportOpening);
    connect(&document, &GridDocument::reinterpreted, this, &GridFiling::reportReading);
    connect(&document, &GridDocument::boardChanged, this, &GridFiling::withdrawLegendWarnings);
    connect(&document, &GridDocument::saveFinished, this, [this](const QString& failure) {
        if (failure.isEmpty())
            reportWarningsOfSaving();
    });
}

bool GridFiling::canSaveInPlace() const
{
    return Filing::canSaveInPlace() && m_grid.hasWritableFormat();
}

FilePath GridFiling::ownPath() const
{
    return m_grid.path().isEmpty() ? usualFolder({}) / m_grid.title() : m_grid.path();
}

FilePath GridFiling::pathBeside(const QString& ending) const
{
    return ownPath().withEnding(ending);
}

bool GridFiling::confirmClose()
{
    m_view.finishEditing();
    return Filing::confirmClose();
}

bool GridFiling::sparesOriginal(const FilePath& path)
{
    const Picture* const picture = m_grid.source().picture.get();
    const bool isOverOriginal = picture && !picture->isOwnMap && isOriginal(path, m_grid.path(), *picture);
    if (isOverOriginal)
        say(Banner::Tone::Warning, tr("The original picture is never written over. Choose another name."));
    return !isOverOriginal;
}

bool GridFiling::saveAs()
{
    const bool isWritable = m_grid.hasWritableFormat();
    QStringList targets = saveTargets();
    const bool isMap = m_grid.source().format == u"ros";
    targets = isMap ? binaryTargets() + targets : targets + binaryTargets();
    if (isWritable)
        targets.prepend({});
    SaveQuestion question{tr("Save Grid As"),
                          isWritable ? ownPath()
                                     : pathBeside(isMap ? u'-' + tr("edited", "file name") + ".pgm" : ".txt")};
    for (const QString& target : targets)
        question.filters << (target.isEmpty() ? tr("The same format") : formatTitle(target)) + " (*)";
    if (!isWritable && question.offered == m_grid.path())
        question.offered = pathBeside("-2.txt");

    qsizetype filter = 0;
    const FilePath path = chooseFileToSave(window(), question, &filter);
    if (path.isEmpty() || !sparesOriginal(path))
        return false;
    QString objection;
    if (pictureKindOf(path))
        objection = tr("A grid is saved as text. For a picture, use File > Export Picture.");
    else if (isOpenElsewhere && isOpenElsewhere(path))
        objection = tr("That file is open in another tab. Close it first, or choose another name.");
    else if (!isWritable && path.resolved() == m_grid.realPath())
        objection = tr("This format can only be read. Save the grid under another name.");
    if (objection.isEmpty())
        m_grid.saveAs(path, targets[filter]);
    else
        say(Banner::Tone::Warning, objection);
    return objection.isEmpty();
}

QString GridFiling::warningsText() const
{
    constexpr qsizetype mostShown = 3;
    QStringList sentences;
    const Reading& read = m_grid.onFile().reading;
    // Without a border it may be a hash board or a grid world, and only Solve would need its ends.
    const bool isMaze = read.proposals.empty() || read.proposals.front().evidence.pointsOf(Clues::formsBorder) > 0;
    for (const FormatIssue& warning : read.warnings) {
        // The result tells of a doubt about its route, and follows the pen.
        if (sentences.size() < mostShown && !warning.concernsRoute() &&
            (isMaze || warning.kind != FormatIssue::Kind::GuessOnWall))
            sentences << describe(warning, Audience::Window);
    }
    return sentences.join(u'\n');
}

void GridFiling::reportOpening()
{
    banner().dismiss();
    m_view.viewport()->update();
    if (m_grid.status() == GridDocument::Status::Failed) {
        banner().say(Banner::Tone::Error, m_grid.failure());
        return offerFormats();
    }
    if (!m_grid.isReady())
        return;

    reportReading();
    if (m_grid.onFile().needsSetup && !m_grid.path().isEmpty() && banner().text().isEmpty())
        emit remarked(tr("The legend and the rules are those that you gave this file."));
}

void GridFiling::reportReading()
{
    banner().dismiss();
    if (const QString warnings = warningsText(); !warnings.isEmpty())
        banner().say(Banner::Tone::Warning, warnings);
    offerMending();
    if (!banner().text().isEmpty())
        m_offers.addForDoubt();
}

void GridFiling::withdrawLegendWarnings()
{
    const Reading& read = m_grid.onFile().reading;
    if (!read.warnings.empty() && std::ranges::all_of(read.warnings, &FormatIssue::concernsLegend) &&
        !m_grid.hasMeaningAsRead() && banner().text() == warningsText())
        banner().dismiss();
}

void GridFiling::offerMending()
{
    const std::vector<FormatIssue>& issues = m_grid.onFile().reading.warnings;
    const auto bad = std::find_if(issues.begin(), issues.end(), [this](const FormatIssue& issue) {
        return issue.at && m_grid.board().grid.contains(*issue.at) && m_grid.board().roleAt(*issue.at) == Role::Missing;
    });
    if (bad != issues.end()) {
        const Position at = bad->at.value_or(Position{});
        banner().addButton(tr("Fill the Gaps with Floor"), [this] { mendMissingCells(m_grid); });
        QMetaObject::invokeMethod(
            this, [this, at] { m_view.showCell(at); }, Qt::QueuedConnection);
    }
}

void GridFiling::offerFormats()
{
    if (!m_grid.foundFile())
        return;
    QPushButton* const button = banner().addButton(tr("Open As"), [] {});
    auto* menu = new QMenu(button);
    for (const FormatInfo& format : formatTable())
        menu->addAction(formatTitle(format.name), this,
                        [this, name = format.name] { m_grid.openFile(m_grid.path(), name); });
    button->setMenu(menu);
}

void GridFiling::reportWarningsOfSaving()
{
    if (const QString warnings = warningsText(); !warnings.isEmpty())
        say(Banner::Tone::Warning, tr("Saved %1").arg(m_grid.title()) + u'\n' + warnings);
    offerMending();
}

} // namespace gridwright
