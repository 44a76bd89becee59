#include "window/ui/grid/playback_bar.h"

#include "ui_playback_bar.h"
#include "window/ui/look/icons.h"

#include <QEvent>

namespace gridwright {

PlaybackBar::PlaybackBar(WatchActivity& playback, QWidget* parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::PlaybackBar>()), m_playback(playback)
{
    m_ui->setupUi(this);
    layout()->setContentsMargins(6, 0, 6, 0);
    m_ui->back->setIcon(iconNamed("back"));
    m_ui->forward->setIcon(iconNamed("forward"));
    m_ui->stop->setIcon(iconNamed("close"));
    m_ui->speed->setMaximum(WatchActivity::fastestSpeed);
    m_ui->speed->setValue(playback.speed());
    connect(m_ui->back, &QToolButton::clicked, this, [this] { m_playback.seek(m_playback.frame() - 1); });
    connect(m_ui->forward, &QToolButton::clicked, this, [this] { m_playback.seek(m_playback.frame() + 1); });
    connect(m_ui->play, &QToolButton::clicked, this, [this] { m_playback.setPlaying(!m_playback.isPlaying()); });
    connect(m_ui->exportGif, &QToolButton::clicked, this, &PlaybackBar::exportRequested);
    connect(m_ui->stop, &QToolButton::clicked, &playback, &WatchActivity::clear);
    connect(m_ui->position, &QSlider::valueChanged, &playback, &WatchActivity::seek);
    connect(m_ui->speed, &QSlider::valueChanged, &playback, &WatchActivity::setSpeed);
    connect(&playback, &WatchActivity::changed, this, &PlaybackBar::refresh);
    hide();
}

PlaybackBar::~PlaybackBar() = default;

void PlaybackBar::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange)
        m_ui->retranslateUi(this);
}

void PlaybackBar::refresh()
{
    const QSignalBlocker quiet(m_ui->position);
    const int frames = m_playback.frames();
    m_ui->position->setMaximum(frames);
    constexpr int pageStepsPerRecording = 20;
    m_ui->position->setPageStep(frames / pageStepsPerRecording + 1);
    m_ui->position->setValue(m_playback.frame());
    m_ui->play->setIcon(iconNamed(m_playback.isPlaying() ? "pause" : "play"));
    const QString pattern = QStringLiteral("%1 / %2");
    m_ui->counter->setFixedWidth(fontMetrics().horizontalAdvance(pattern.arg(frames).arg(frames)) + 4);
    m_ui->counter->setText(pattern.arg(m_playback.frame()).arg(frames));
    setVisible(m_playback.isOn());
}

} // namespace gridwright
