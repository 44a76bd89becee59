#include "window/ui/grid/grid_filing.h"

#include "io/files/same_file.h"
#include "io/formats/save/file_names.h"
#include "io/formats/save/robot_map.h"
#include "io/formats/save/tiled_saving.h"
#include "io/formats/save/writing.h"
#include "io/messages/format_messages.h"
#include "render/export/on_original.h"
#include "render/export/picture.h"
#include "window/document/grid/floor_edits.h"
#include "window/document/grid/grid_edits.h"
#include "window/document/grid/grid_words.h"
#include "window/ui/file_dialogs.h"

#include <QMenu>
#include <QMessageBox>
#include <QPushButton>

namespace gridwright {

GridFiling::GridFiling(GridDocument& document, GridView& view, Banner& banner, QWidget* parent)
    : Filing(document, banner, parent), m_grid(document), m_view(view), m_offers(document, banner)
{
    document.confirmLosses = [this](const QString& losses) { return askAboutLosses(losses); };
    connect(&document, &GridDocument::opened, this, &GridFiling::reportOpening);
    connect(&document, &GridDocument::reinterpreted, this, &GridFiling::reportReading);
    connect(&document, &GridDocument::boardChanged, this, &GridFiling::withdrawLegendWarnings);
    connect(&document, &GridDocument::saveFinished, this, [this](const QString& failure) {
        if (failure.isEmpty())
            reportWarningsOfSaving();
    });
}

GridFiling::~GridFiling()
{
    m_grid.confirmLosses = nullptr;
}

bool GridFiling::askAboutLosses(const QString& losses)
{
    emit attentionNeeded();
    QMessageBox box(QMessageBox::Warning, tr("Save Grid"),
                    tr("Saving %1 in this way would lose some of it.").arg(m_grid.title()) + "\n\n" + losses,
                    QMessageBox::Save | QMessageBox::Cancel, window());
    box.setTextFormat(Qt::PlainText);
    box.button(QMessageBox::Save)->setText(tr("Save Anyway"));
    box.setDefaultButton(QMessageBox::Cancel);
    return box.exec() == QMessageBox::Save;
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

bool GridFiling::isOwnFile(const FilePath& path) const
{
    return isSameFile(m_grid.path(), path) || isOwnImage(path);
}

bool GridFiling::isOwnImage(const FilePath& path) const
{
    const auto names = [&path](const Source& source) {
        return source.picture && isSameFile(source.picture->namedFile, path);
    };
    return names(m_grid.source()) || names(m_grid.onFile().reading.source);
}

bool GridFiling::mayWriteTo(const FilePath& path)
{
    if (!isOwnFile(path))
        return true;
    say(Banner::Tone::Warning, tr("The original is never written over. Choose another name."));
    return false;
}

/// Returns the targets that Save As lists, the most likely first. An empty one stands for the grid's own format.
QStringList GridFiling::offeredTargets() const
{
    if (m_grid.board().tiling.hasLatticePassages())
        return {QString()};
    QStringList targets = saveTargets() << tiledTarget << robotMapTarget << binaryTargets();
    if (const QString binaryTarget = formatOf(m_grid.source()).binaryTarget; !binaryTarget.isEmpty())
        targets.move(targets.indexOf(binaryTarget), 0);
    if (!m_grid.board().placement.isEmpty())
        targets.move(targets.indexOf(robotMapTarget), 0);
    if (m_grid.hasWritableFormat())
        targets.prepend({});
    return targets;
}

FilePath GridFiling::offeredPath() const
{
    if (m_grid.hasWritableFormat())
        return ownPath();
    const bool isRobotMap = !m_grid.board().placement.isEmpty();
    const FilePath path = pathBeside(isRobotMap ? u'-' + tr("edited", "file name") + ".yaml" : QString(".txt"));
    return path == m_grid.path() ? pathBeside("-2.txt") : path;
}

bool GridFiling::saveAs()
{
    const QStringList targets = offeredTargets();
    SaveQuestion question{tr("Save Grid As"), offeredPath()};
    for (const QString& target : targets)
        question.filters << (target.isEmpty() ? tr("The same format") : formatTitle(target)) + " (*)";
    qsizetype filter = 0;
    const FilePath path = chooseFileToSave(window(), question, &filter);
    if (path.isEmpty() || ((!m_grid.hasWritableFormat() || isOwnImage(path)) && !mayWriteTo(path)))
        return false;

    // The first file type is only a default, so the name's extension may ask for another.
    auto target = targetForGrid(path, filter == 0 ? QString() : targets[filter], m_grid.board(), m_grid.source(),
                                m_grid.sourcePath());
    if (target && target->isEmpty())
        target = targets.front();
    QString objection;
    if (!target && pictureKindOf(path))
        objection = tr("A grid is saved as text. For a picture, use File > Export Picture.");
    else if (!target)
        objection = describe(target.error(), Audience::Window);
    else if (isOpenElsewhere && isOpenElsewhere(path))
        objection = tr("That file is open in another tab. Close it first, or choose another name.");
    if (objection.isEmpty())
        m_grid.saveAs(path, *target);
    else
        say(Banner::Tone::Warning, objection);
    return objection.isEmpty();
}

QString GridFiling::warningsText() const
{
    constexpr qsizetype maxShown = 3;
    QStringList sentences;
    const Reading& read = m_grid.onFile().reading;
    const std::optional<FormatIssue> doubt = m_grid.doubt();
    // Without a border it may be a hash board or a grid world, and only Solve would need its ends.
    const bool isMaze = read.proposals.empty() || read.proposals.front().evidence.pointsOf(Clues::formsBorder) > 0;
    for (const FormatIssue& warning : read.warnings) {
        // A doubt about the route is shown with the result instead, which is updated while the user draws.
        const bool isOpenDoubt = doubt && doubt->kind == warning.kind;
        const bool isSettled = warning.concernsLegend() && !m_grid.hasMeaningAsRead() && !isOpenDoubt;
        if (sentences.size() < maxShown && !warning.concernsRoute() && !isSettled &&
            (isMaze || warning.kind != FormatIssue::Kind::GuessOnWall))
            sentences << describe(warning, m_grid);
    }
    return sentences.join(u'\n');
}

void GridFiling::reportOpening()
{
    banner().dismiss();
    m_view.viewport()->update();
    if (m_grid.status() == GridDocument::Status::Failed) {
        banner().say(Banner::Tone::Error, m_grid.failure());
        offerFormats();
        return;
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
    m_shownWarnings = warningsText();
    if (!m_shownWarnings.isEmpty())
        banner().say(Banner::Tone::Warning, m_shownWarnings);
    offerToFillGaps();
    if (const std::optional<int> floors = suggestedFloorsOf(m_grid)) {
        banner().addButton(tr("Read Them as Floors"), [this, floors] {
            Rules rules = m_grid.rules();
            rules.floors = *floors;
            readAsFloors(m_grid, rules);
        });
    }
    if (!banner().text().isEmpty())
        m_offers.addForDoubt();
}

void GridFiling::withdrawLegendWarnings()
{
    if (!m_shownWarnings.isEmpty() && banner().text() == m_shownWarnings && warningsText() != m_shownWarnings)
        reportReading();
}

void GridFiling::offerToFillGaps()
{
    const std::vector<FormatIssue>& issues = m_grid.onFile().reading.warnings;
    const auto bad = std::find_if(issues.begin(), issues.end(), [this](const FormatIssue& issue) {
        return issue.at && m_grid.board().grid.contains(*issue.at) && m_grid.board().roleAt(*issue.at) == Role::Missing;
    });
    if (bad != issues.end()) {
        const Position at = bad->at.value_or(Position{});
        banner().addButton(tr("Fill the Gaps with Floor"), [this] { fillMissingCells(m_grid); });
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
    m_offers.addForDoubt();
    offerToFillGaps();
}

} // namespace gridwright
