#include "window/ui/grid/play_bar.h"

#include "ui_play_bar.h"
#include "window/ui/banner.h"
#include "window/ui/grid/tools/lattice_keys.h"
#include "window/ui/look/icons.h"

#include <QKeyEvent>

namespace gridwright {

PlayBar::PlayBar(GridSession& session, GridView& view)
    : m_ui(std::make_unique<Ui::PlayBar>()), m_play(session.play()), m_view(view)
{
    m_ui->setupUi(this);
    m_ui->stop->setIcon(iconNamed("close"));
    connect(m_ui->hint, &QToolButton::clicked, &m_play, &PlayActivity::hint);
    connect(m_ui->again, &QToolButton::clicked, &m_play, &PlayActivity::begin);
    connect(m_ui->stop, &QToolButton::clicked, &m_play, &PlayActivity::clear);
    connect(&m_play, &Activity::changed, this, &PlayBar::refresh);
    view.installEventFilter(this);
    view.viewport()->installEventFilter(this);
    hide();
}

PlayBar::~PlayBar() = default;

void PlayBar::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange) {
        m_ui->retranslateUi(this);
        refresh();
    }
}

void PlayBar::refresh()
{
    setVisible(m_play.isOn());
    QFont font;
    font.setBold(m_play.hasArrived());
    m_ui->status->setFont(font);
    m_ui->status->setText(m_play.status());
    m_ui->hint->setEnabled(m_play.position() && !m_play.hasArrived());
    if (m_play.isOn() && m_play.hasArrived())
        announce(m_ui->status);
    // The cursor tells a screen reader where the player is.
    if (const std::optional<Position> at = m_play.position(); at && m_play.isOn()) {
        m_view.select(*at, *at);
        m_view.moveCamera([at](Camera& camera) {
            // On a lattice, a few rows further on may be another floor.
            const int lookAheadCells = camera.layout().lattice() ? 0 : 3;
            for (const int ahead : {-lookAheadCells, lookAheadCells, 0})
                camera.reveal(*at + Position{ahead, ahead});
        });
    }
}

// Enter takes a portal, or else the stairs: up if it can, and with Shift down if it can.
void PlayBar::stepOnLattice(const Lattice& lattice, const QKeyEvent& event)
{
    if (isPointingKey(event)) {
        const auto isAllowed = [this](const Exit& exit) { return m_play.mayStep(exit.direction); };
        if (const std::optional<Exit> exit = exitOfKey(lattice, m_play.position().value(), event, isAllowed))
            m_play.step(exit->direction);
        return;
    }
    const Direction stairs =
        event.modifiers().testFlag(Qt::ShiftModifier) ? opposite(lattice.upstairs()) : lattice.upstairs();
    for (const Direction way : {Direction::Portal, stairs, opposite(stairs)}) {
        if ((way == Direction::Portal || lattice.isStairs(way)) && m_play.mayStep(way)) {
            m_play.step(way);
            return;
        }
    }
}

bool PlayBar::pressKey(const QKeyEvent& event)
{
    // The diagonals are the corners of the number pad.
    static const QHash<int, Direction> ways{
        {Qt::Key_Up, Direction::Up},          {Qt::Key_Right, Direction::Right},
        {Qt::Key_Down, Direction::Down},      {Qt::Key_Left, Direction::Left},
        {Qt::Key_PageUp, Direction::UpRight}, {Qt::Key_PageDown, Direction::DownRight},
        {Qt::Key_End, Direction::DownLeft},   {Qt::Key_Home, Direction::UpLeft},
        {Qt::Key_Return, Direction::Portal},  {Qt::Key_Enter, Direction::Portal}};
    const Lattice* const lattice = m_view.camera().layout().lattice();
    if (lattice && m_play.position() && ways.contains(event.key()))
        stepOnLattice(*lattice, event);
    else if (ways.contains(event.key()))
        m_play.step(ways[event.key()]);
    else if (event.key() == Qt::Key_Backspace)
        m_play.stepBack();
    else if (event.key() == Qt::Key_H)
        m_play.hint();
    return event.key() != Qt::Key_Tab && event.key() != Qt::Key_Backtab;
}

bool PlayBar::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (!m_play.isOn())
        return false;
    switch (event->type()) {
    case QEvent::KeyPress: return pressKey(static_cast<QKeyEvent&>(*event));
    case QEvent::InputMethod:
    case QEvent::ContextMenu: return true;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseMove: {
        const auto& mouse = static_cast<QMouseEvent&>(*event);
        if (mouse.buttons() == Qt::LeftButton) {
            m_view.setFocus(Qt::MouseFocusReason);
            m_play.walkTowards(m_view.camera().layout().nearestCell(mouse.position()));
        }
        return !mouse.buttons().testFlag(Qt::MiddleButton);
    }
    default: return false;
    }
}

} // namespace gridwright
