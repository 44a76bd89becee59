#pragma once

#include <QProxyStyle>

namespace gridwright {

/// The look of all controls: flat, with thin borders and round corners, like the canvas and the icons. It takes every
/// colour from the palette, and leaves layout and behaviour to Qt's Fusion style.
class FlatStyle : public QProxyStyle {
public:
    /// A tool button on which this property is true gets an outline in the accent colour.
    static constexpr char suggestedProperty[] = "isSuggested";

    FlatStyle();

    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* answer) const override;
    QRect subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                         const QWidget* widget) const override;
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override;
};

} // namespace gridwright
