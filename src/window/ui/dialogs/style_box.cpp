#include "window/ui/dialogs/style_box.h"

#include "ui_style_box.h"
#include "window/document/settings.h"

#include <QColorDialog>

namespace gridwright {
namespace {

/// The settings hold a list's index, where 0 is Automatic.
template <typename Choice>
std::optional<Choice> storedChoice(const char* key, Choice last)
{
    const int index = Settings().value(key).toInt() - 1;
    return index >= 0 && index <= static_cast<int>(last) ? std::optional(static_cast<Choice>(index)) : std::nullopt;
}

std::optional<QRgb> storedColour(const char* key)
{
    const QColor colour(Settings().value(key).toString());
    return colour.isValid() ? std::optional(colour.rgb()) : std::nullopt;
}

} // namespace

StyleBox::StyleBox(QWidget* parent) : QWidget(parent), m_ui(std::make_unique<Ui::StyleBox>())
{
    m_ui->setupUi(this);
    for (const auto& [list, key] : {std::pair(m_ui->walls, "style/walls"), {m_ui->endStyle, "style/ends"}}) {
        list->setCurrentIndex(Settings().value(key).toInt());
        connect(list, &QComboBox::currentIndexChanged, this, [this, key = key](int index) { store(key, index); });
    }
    m_ui->lineWidth->setSingleStep(0.5);
    m_ui->lineWidth->setValue(stored().lineWidth);
    connect(m_ui->lineWidth, &QDoubleSpinBox::valueChanged, this,
            [this](double width) { store("style/lineWidth", width); });
    for (const auto& [button, key] :
         {std::pair(m_ui->wallColour, "style/wallColour"), {m_ui->routeColour, "style/routeColour"}}) {
        connect(button, &QToolButton::clicked, this, [this, key = key] {
            if (const QColor colour = QColorDialog::getColor(storedColour(key).value_or(0), this); colour.isValid())
                store(key, colour.name());
        });
        connect(m_ui->usualColours, &QToolButton::clicked, this, [this, key = key] { store(key, QString()); });
    }
    showColours();
}

StyleBox::~StyleBox() = default;

PrintStyle StyleBox::stored()
{
    return {storedChoice("style/walls", WallStyle::Block), Settings().value("style/lineWidth").toDouble(),
            storedChoice("style/ends", EndStyle::Markers), storedColour("style/wallColour"),
            storedColour("style/routeColour")};
}

void StyleBox::setLineWidthVisible(bool isVisible)
{
    m_ui->form->setRowVisible(m_ui->lineWidth, isVisible);
}

void StyleBox::store(const char* key, const QVariant& value)
{
    Settings().store(key, value);
    showColours();
    emit changed();
}

void StyleBox::showColours()
{
    const PrintStyle chosen = stored();
    for (const auto& [button, colour] :
         {std::pair(m_ui->wallColour, chosen.wallColour), {m_ui->routeColour, chosen.routeColour}}) {
        QPixmap swatch(16, 16);
        swatch.fill(QColor(colour.value_or(0)));
        button->setIcon(colour ? QIcon(swatch) : QIcon());
    }
    m_ui->usualColours->setEnabled(chosen.wallColour || chosen.routeColour);
}

} // namespace gridwright
