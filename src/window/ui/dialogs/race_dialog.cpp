#include "window/ui/dialogs/race_dialog.h"

#include "core/analysis/jobs/solving.h"
#include "io/messages/job_messages.h"
#include "window/ui/grid/playback_bar.h"
#include "window/ui/grid/view/grid_view.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QShortcut>

namespace gridwright {

namespace {

/// Shows a whole grid with the overlay that a function returns.
class Track : public QWidget {
public:
    Track(const GridDocument& document, std::function<Overlay()> overlay)
        : m_document(document), m_overlay(std::move(overlay))
    {
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
        setMinimumSize(100, 100);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Board& board = m_document.board();
        const double ratio = devicePixelRatio();
        Camera camera;
        camera.setScene(board.grid.size(), board.tiling, size(), ratio);
        QImage image(size() * ratio, QImage::Format_RGB32);
        paintScene(image,
                   {.board = board,
                    .overlay = m_overlay(),
                    .layout = camera.layout().magnified(ratio),
                    .theme = themeFor(palette()),
                    .gridLines = true,
                    .pixelRatio = ratio,
                    .overview = &m_document.overview()},
                   m_stamps);
        image.setDevicePixelRatio(ratio);
        QPainter(this).drawImage(0, 0, image);
    }

private:
    const GridDocument& m_document;
    std::function<Overlay()> m_overlay;
    StampCache m_stamps;
};

} // namespace

RaceDialog::RaceDialog(GridDocument& document, const Method& first, QWidget* parent)
    : QDialog(parent), m_tuning(first.tuning), m_tiling(document.board().tiling), m_watch(document)
{
    setWindowTitle(tr("Side by Side"));
    auto* layout = new QGridLayout(this);
    const bool isAStar = first.algorithm == "astar" || first.algorithm == usualAlgorithm;
    const std::array<std::string, 2> chosen{isAStar ? "dijkstra" : first.algorithm, "astar"};
    for (int index = 0; index < 2; ++index) {
        Lane& lane = m_lanes[index];
        const auto overlay = [this, index] {
            return animationOf(index) ? animationOf(index)->at(m_watch.frame()) : Overlay();
        };
        lane = {new QComboBox, new Track(document, overlay), new QLabel};
        for (const std::string& name : algorithmNames())
            lane.algorithm->addItem(algorithmTitle(name), QString::fromStdString(name));
        lane.algorithm->setAccessibleName(index == 0 ? tr("Left algorithm") : tr("Right algorithm"));
        lane.algorithm->setCurrentIndex(lane.algorithm->findData(QString::fromStdString(chosen[index])));
        lane.facts->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(lane.algorithm, &QComboBox::activated, this, &RaceDialog::record);
        layout->addWidget(lane.algorithm, 0, index);
        layout->addWidget(lane.track, 1, index);
        layout->addWidget(lane.facts, 2, index);
        layout->setColumnStretch(index, 1);
    }
    layout->addWidget(new PlaybackBar(m_watch), 3, 0, 1, 2);
    new QShortcut(Qt::Key_Space, this, [this] { m_watch.setPlaying(!m_watch.isPlaying()); });
    new QShortcut(Qt::Key_Left, this, [this] { m_watch.seek(m_watch.frame() - 1); });
    new QShortcut(Qt::Key_Right, this, [this] { m_watch.seek(m_watch.frame() + 1); });
    connect(&m_watch, &Activity::changed, this, &RaceDialog::refresh);
    constexpr double shareOfParent = 0.95;
    resize(parent->size() * shareOfParent);
    record();
}

void RaceDialog::record()
{
    const auto methodOf = [this](const Lane& lane) {
        return Method(lane.algorithm->currentData().toString().toStdString(), m_tuning);
    };
    m_watch.record(*findJob("solve"), methodOf(m_lanes[0]), methodOf(m_lanes[1]));
}

const Animation* RaceDialog::animationOf(std::size_t lane) const
{
    const RecordedSearch* const shown = m_watch.value().get();
    if (!shown)
        return nullptr;
    return lane == 0 ? &shown->animation : &shown->rival.value();
}

void RaceDialog::refresh()
{
    if (!m_watch.isOn()) {
        reject();
        return;
    }
    for (std::size_t index = 0; index < m_lanes.size(); ++index) {
        const Animation* const animation = animationOf(index);
        const int frames = animation ? animation->recording.frames : 0;
        QString facts = tr("Cells expanded: %1").arg(std::min(m_watch.frame(), frames));
        if (animation && frames == 0)
            facts = tr("This algorithm cannot search this grid.");
        else if (animation && m_watch.frame() >= frames)
            facts +=
                ". " +
                (animation->lastFrame.route
                     ? tr("Steps of its route: %1").arg(stepsAsCounted(animation->lastFrame.route->route(), m_tiling))
                     : tr("It found no route."));
        m_lanes[index].facts->setText(facts);
        m_lanes[index].track->update();
    }
}

} // namespace gridwright
