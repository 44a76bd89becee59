#include "window/ui/panels/picture_panel.h"

#include "ui_picture_panel.h"

namespace gridwright {

PicturePanel::PicturePanel(DocumentTabs& tabs) : Panel(tabs), m_ui(std::make_unique<Ui::PicturePanel>())
{
    m_ui->setupUi(this);
    keepWheelForScrolling();
    m_adjustTimer.setSingleShot(true);
    constexpr int adjustDelayMs = 150;
    m_adjustTimer.setInterval(adjustDelayMs);
    connect(&m_adjustTimer, &QTimer::timeout, this, [this] {
        if (m_adjusted)
            m_adjusted->document().adjustPicture(m_wanted);
    });
    connect(m_ui->threshold, &QSlider::valueChanged, this,
            [this](int grey) { adjust([grey](PictureSetup& setup) { setup.threshold = grey; }); });
    connect(m_ui->invert, &QCheckBox::clicked, this, [this](bool isOn) {
        adjust([isOn](PictureSetup& setup) {
            setup.hasLightWalls = isOn;
            setup.threshold.reset();
        });
    });
    connect(m_ui->corners, &CornerEditor::cornersMoved, this,
            [this] { adjust([this](PictureSetup& setup) { setup.corners = m_ui->corners->corners(); }); });
    connect(m_ui->automatic, &QPushButton::clicked, this, [this] { adjust([](PictureSetup& setup) { setup = {}; }); });
    connect(m_ui->look, &QComboBox::activated, this,
            [this](int look) { page()->view().setPictureLook(static_cast<PictureLook>(look)); });
}

PicturePanel::~PicturePanel() = default;

bool PicturePanel::suits(GridPage* page)
{
    const Picture* const picture = page ? page->document().source().picture.get() : nullptr;
    return picture && picture->found;
}

void PicturePanel::adjust(const std::function<void(PictureSetup&)>& change)
{
    if (!suits(page()))
        return;
    if (m_adjusted != page() || (!m_adjustTimer.isActive() && !page()->document().isBusy()))
        m_wanted = page()->document().source().part.picture;
    m_adjusted = page();
    change(m_wanted);
    m_adjustTimer.start();
    // The effect of an adjustment shows only in the walls that were read, so they are made visible.
    if (page()->view().pictureLook() == PictureLook::Picture)
        page()->view().setPictureLook(PictureLook::Both);
}

void PicturePanel::restyle()
{
    m_ui->retranslateUi(this);
}

void PicturePanel::refresh()
{
    setEnabled(suits(page()));
    if (!suits(page())) {
        m_ui->corners->setPicture(nullptr);
        return;
    }
    const GridDocument& document = page()->document();
    m_ui->look->setCurrentIndex(static_cast<int>(page()->view().pictureLook()));
    if (m_adjustTimer.isActive() || document.isBusy())
        return;
    const Picture& picture = *document.source().picture;
    const PictureSetup found = picture.found.value_or(PictureSetup());
    m_ui->corners->setPicture(document.source().picture);
    m_ui->invert->setChecked(found.hasLightWalls == true);
    m_ui->automatic->setEnabled(document.source().part.picture != PictureSetup());
    if (const QSignalBlocker blocker(m_ui->threshold); !m_ui->threshold->isSliderDown())
        m_ui->threshold->setValue(found.threshold.value_or(0));
    const GridSize size = picture.walls.size();
    if (picture.corridor > 0)
        m_ui->summary->setText(tr("No lattice was found, so it is solved on its pixels."));
    else if (document.board().tiling.isRooms())
        m_ui->summary->setText(tr("Read as %1 × %2 rooms.").arg(size.width / 2).arg(size.height / 2));
    else
        m_ui->summary->setText(tr("Read as %1 × %2 cells.").arg(size.width).arg(size.height));
}

} // namespace gridwright
