#include "window/ui/panels/layer_box.h"

#include "io/formats/tiled/level.h"
#include "io/messages/format_messages.h"
#include "ui_layer_box.h"
#include "window/ui/grid/grid_page.h"

#include <QEvent>

namespace gridwright {

LayerBox::LayerBox(QWidget* parent) : QWidget(parent), m_ui(std::make_unique<Ui::LayerBox>())
{
    m_ui->setupUi(this);
    hide();
    connect(m_ui->layers, &QListWidget::itemChanged, this, &LayerBox::chooseTickedLayers);
    connect(m_ui->artLook, &QComboBox::activated, this,
            [this](int look) { m_page->view().setArtLook(static_cast<PictureLook>(look)); });
}

LayerBox::~LayerBox() = default;

void LayerBox::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange) {
        m_ui->retranslateUi(this);
        showLayersOf(m_page);
    }
    QWidget::changeEvent(event);
}

void LayerBox::showLayersOf(GridPage* page)
{
    m_page = page;
    const std::shared_ptr<const TiledLevel> level = page ? page->document().source().level : nullptr;
    setVisible(level != nullptr);
    if (!level)
        return;
    if (m_listed.lock() != level) {
        m_listed = level;
        listLayers();
    }
    if (!page->document().isBusy()) {
        const QSignalBlocker blocker(m_ui->layers);
        const QStringList walls = level->titlesOfWallLayers();
        for (int row = 0; row < m_ui->layers->count(); ++row) {
            QListWidgetItem& item = *m_ui->layers->item(row);
            item.setCheckState(walls.contains(item.text()) ? Qt::Checked : Qt::Unchecked);
        }
    }
    const TileArt& art = page->session().tileArt();
    m_ui->artLookLabel->setVisible(art.isShowable());
    m_ui->artLook->setVisible(art.isShowable());
    m_ui->artLook->setCurrentIndex(static_cast<int>(page->view().artLook()));
    const QStringList& missing = art.art().missingFiles;
    m_ui->missingImages->setVisible(!missing.isEmpty());
    m_ui->missingImages->setText(tr("These images of the map cannot be read: %1.").arg(quotedSymbols(missing)));
}

/// As in Tiled, the topmost layer comes first.
void LayerBox::listLayers()
{
    constexpr int mostRowsInSight = 8;
    QListWidget& list = *m_ui->layers;
    const QSignalBlocker blocker(list);
    const int current = list.currentRow();
    list.clear();
    for (const MapLayer* layer : m_listed.lock()->candidates()) {
        auto* item = new QListWidgetItem(layer->title);
        item->setCheckState(Qt::Unchecked);
        list.insertItem(0, item);
    }
    list.setCurrentRow(current);
    list.setFixedHeight(std::min(list.count(), mostRowsInSight) * list.sizeHintForRow(0) + 2 * list.frameWidth());
}

void LayerBox::chooseTickedLayers(QListWidgetItem* changed)
{
    // A layer that fills the map cannot be combined with others, so the newly ticked one replaces it.
    const std::shared_ptr<const TiledLevel> level = m_listed.lock();
    const bool replacesOthers = level && level->main.blocking == WallLayer::Blocking::Unknown;
    QStringList ticked;
    for (int row = 0; row < m_ui->layers->count(); ++row) {
        const QListWidgetItem* const item = m_ui->layers->item(row);
        if (item->checkState() == Qt::Checked && (item == changed || !replacesOthers))
            ticked << item->text();
    }
    if (ticked.isEmpty()) {
        emit m_page->remarked(tr("One layer must hold the walls. Tick another one first."));
        showLayersOf(m_page);
        return;
    }
    m_page->document().chooseReading({.choice = {.part = {.layers = ticked}}});
}

} // namespace gridwright
