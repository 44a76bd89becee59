#include "window/ui/dialogs/style_box.h"

#include "ui_style_box.h"
#include "window/document/settings.h"

#include <QColorDialog>

namespace gridwright {
namespace {

/// The settings hold a list's index, where 0 is Automatic.
template <typename Choice>
std::optional<Choice> choiceOfSetting(const QVariant& value, Choice last)
{
    const int index = value.toInt() - 1;
    return index >= 0 && index <= static_cast<int>(last) ? std::optional(static_cast<Choice>(index)) : std::nullopt;
}

template <typename Choice>
int settingOfChoice(std::optional<Choice> choice)
{
    return choice ? static_cast<int>(*choice) + 1 : 0;
}

std::optional<QRgb> colourOfSetting(const QVariant& value)
{
    const QColor colour(value.toString());
    return colour.isValid() ? std::optional(colour.rgb()) : std::nullopt;
}

QVariantMap storedStyleValues()
{
    QVariantMap values;
    for (const char* key : {"style/walls", "style/lineWidth", "style/ends", "style/wallColour", "style/routeColour"})
        values[key] = Settings().value(key);
    return values;
}

PrintStyle styleOfValues(const QVariantMap& values)
{
    return {.walls = choiceOfSetting(values["style/walls"], WallStyle::Block),
            .lineWidth = values["style/lineWidth"].toDouble(),
            .ends = choiceOfSetting(values["style/ends"], EndStyle::Markers),
            .wallColour = colourOfSetting(values["style/wallColour"]),
            .routeColour = colourOfSetting(values["style/routeColour"])};
}

} // namespace

StyleBox::StyleBox(QWidget* parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::StyleBox>()), m_values(storedStyleValues())
{
    m_ui->setupUi(this);
    m_ui->lineWidth->setSingleStep(0.5);
    showStyle();
    for (const auto& [list, key] : {std::pair(m_ui->walls, "style/walls"), {m_ui->endStyle, "style/ends"}})
        connect(list, &QComboBox::currentIndexChanged, this, [this, key = key](int index) { store(key, index); });
    connect(m_ui->lineWidth, &QDoubleSpinBox::valueChanged, this,
            [this](double width) { store("style/lineWidth", width); });
    for (const auto& [button, key] :
         {std::pair(m_ui->wallColour, "style/wallColour"), {m_ui->routeColour, "style/routeColour"}}) {
        connect(button, &QToolButton::clicked, this, [this, key = key] {
            if (const QColor colour = QColorDialog::getColor(colourOfSetting(m_values[key]).value_or(0), this);
                colour.isValid())
                store(key, colour.name());
        });
        connect(m_ui->usualColours, &QToolButton::clicked, this, [this, key = key] { store(key, QString()); });
    }
}

StyleBox::~StyleBox() = default;

PrintStyle StyleBox::stored()
{
    return styleOfValues(storedStyleValues());
}

PrintStyle StyleBox::chosen() const
{
    return styleOfValues(m_values);
}

void StyleBox::editInstead(const PrintStyle& style)
{
    const auto nameOf = [](std::optional<QRgb> colour) { return colour ? QColor(*colour).name() : QString(); };
    m_usesSettings = false;
    m_values = {{"style/walls", settingOfChoice(style.walls)},
                {"style/lineWidth", style.lineWidth},
                {"style/ends", settingOfChoice(style.ends)},
                {"style/wallColour", nameOf(style.wallColour)},
                {"style/routeColour", nameOf(style.routeColour)}};
    showStyle();
}

void StyleBox::showStyle()
{
    const PrintStyle shown = chosen();
    m_ui->walls->setCurrentIndex(settingOfChoice(shown.walls));
    m_ui->endStyle->setCurrentIndex(settingOfChoice(shown.ends));
    m_ui->lineWidth->setValue(shown.lineWidth);
    showColours();
}

void StyleBox::setLineWidthVisible(bool isVisible)
{
    m_ui->form->setRowVisible(m_ui->lineWidth, isVisible);
}

void StyleBox::store(const char* key, const QVariant& value)
{
    m_values[key] = value;
    if (m_usesSettings)
        Settings().store(key, value);
    showColours();
    emit changed();
}

void StyleBox::showColours()
{
    const PrintStyle shown = chosen();
    for (const auto& [button, colour] :
         {std::pair(m_ui->wallColour, shown.wallColour), {m_ui->routeColour, shown.routeColour}}) {
        QPixmap swatch(16, 16);
        swatch.fill(QColor(colour.value_or(0)));
        button->setIcon(colour ? QIcon(swatch) : QIcon());
    }
    m_ui->usualColours->setEnabled(shown.wallColour || shown.routeColour);
}

} // namespace gridwright
