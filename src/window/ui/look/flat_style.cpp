#include "window/ui/look/flat_style.h"

#include "window/ui/look/flat_parts.h"
#include "window/ui/look/icons.h"

#include <QAbstractSpinBox>
#include <QComboBox>
#include <QPainter>
#include <QStyleOption>

namespace gridwright {

namespace {

/// A scroll bar has no arrows, so its groove takes the whole length.
QRect scrollBarPartRect(const QStyleOptionSlider& bar, QStyle::SubControl part)
{
    constexpr int shortestHandle = 28;
    const bool isHorizontal = bar.orientation == Qt::Horizontal;
    const int length = isHorizontal ? bar.rect.width() : bar.rect.height();
    const qint64 range = qint64{bar.maximum} - bar.minimum;
    const auto share = static_cast<int>(qint64{length} * bar.pageStep / std::max<qint64>(range + bar.pageStep, 1));
    const int handle = std::min(std::max(share, shortestHandle), length);
    const int start =
        QStyle::sliderPositionFromValue(bar.minimum, bar.maximum, bar.sliderPosition, length - handle, bar.upsideDown);
    const auto stretch = [&](int from, int to) {
        return isHorizontal ? QRect(from, 0, to - from, bar.rect.height())
                            : QRect(0, from, bar.rect.width(), to - from);
    };
    switch (part) {
    case QStyle::SC_ScrollBarGroove: return stretch(0, length);
    case QStyle::SC_ScrollBarSubPage: return stretch(0, start);
    case QStyle::SC_ScrollBarSlider: return stretch(start, start + handle);
    case QStyle::SC_ScrollBarAddPage: return stretch(start + handle, length);
    default: return {};
    }
}

bool isInsideAnotherField(const QWidget* widget)
{
    const QWidget* const parent = widget ? widget->parentWidget() : nullptr;
    return qobject_cast<const QAbstractSpinBox*>(parent) || qobject_cast<const QComboBox*>(parent);
}

} // namespace

FlatStyle::FlatStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

QIcon FlatStyle::standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const
{
    switch (icon) {
    case SP_MessageBoxQuestion:
    case SP_MessageBoxInformation: return iconNamed("information");
    case SP_MessageBoxWarning: return iconNamed("warning");
    case SP_MessageBoxCritical: return iconNamed("error");
    // Qt's own pictures for these would load all its picture plugins while the program starts.
    case SP_ToolBarHorizontalExtensionButton:
    case SP_ToolBarVerticalExtensionButton: return iconNamed("more");
    case SP_TabCloseButton:
    case SP_LineEditClearButton: return iconNamed("close");
    default: return QProxyStyle::standardIcon(icon, option, widget);
    }
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    switch (metric) {
    case PM_ScrollBarExtent: return 12;
    case PM_SplitterWidth: return 1;
    case PM_TabBarTabHSpace:
    case PM_TabCloseIndicatorWidth:
    case PM_TabCloseIndicatorHeight: return 18;
    case PM_TabBarTabShiftHorizontal:
    case PM_TabBarTabShiftVertical:
    case PM_TabBarTabOverlap: return 0;
    case PM_MessageBoxIconSize: return 36;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* answer) const
{
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_ItemView_ActivateItemOnSingleClick:
    case SH_EtchDisabledText:
    case SH_ComboBox_Popup: return 0;
    default: return QProxyStyle::styleHint(hint, option, widget, answer);
    }
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                const QWidget* widget) const
{
    if (const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option); bar && control == CC_ScrollBar)
        return scrollBarPartRect(*bar, part);
    return QProxyStyle::subControlRect(control, option, part, widget);
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const
{
    FlatParts parts(*painter, *option);
    switch (element) {
    case PE_PanelButtonCommand: parts.drawButton(); break;
    case PE_IndicatorButtonDropDown:
    case PE_PanelButtonTool: parts.drawToolButton(widget && widget->property(suggestedProperty).toBool()); break;
    case PE_PanelLineEdit:
        if (!isInsideAnotherField(widget))
            parts.drawField();
        break;
    case PE_FrameLineEdit: parts.drawField(); break;
    case PE_Frame:
    case PE_FrameGroupBox:
    case PE_FrameTabWidget: parts.drawFrame(); break;
    case PE_PanelMenu: parts.drawMenuPanel(); break;
    case PE_FrameTabBarBase: parts.drawEdge(Qt::BottomEdge); break;
    case PE_FrameFocusRect: parts.drawFocusRing(); break;
    case PE_IndicatorItemViewItemCheck:
    case PE_IndicatorCheckBox: parts.drawCheckBox(); break;
    case PE_IndicatorTabClose: parts.drawTabClose(); break;
    case PE_IndicatorToolBarSeparator: parts.drawSeparator(); break;
    case PE_IndicatorArrowUp: parts.drawArrow(option->rect, Qt::UpArrow); break;
    case PE_IndicatorArrowDown: parts.drawArrow(option->rect, Qt::DownArrow); break;
    case PE_IndicatorArrowLeft: parts.drawArrow(option->rect, Qt::LeftArrow); break;
    case PE_IndicatorArrowRight: parts.drawArrow(option->rect, Qt::RightArrow); break;
    case PE_PanelStatusBar: parts.drawEdge(Qt::TopEdge); break;
    case PE_FrameMenu:
    case PE_FrameStatusBarItem:
    case PE_IndicatorTabTearLeft:
    case PE_IndicatorTabTearRight: break;
    default: QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const
{
    FlatParts parts(*painter, *option);
    const auto* const button = qstyleoption_cast<const QStyleOptionButton*>(option);
    if (element == CE_PushButtonLabel && button && parts.isDefaultButton()) {
        QStyleOptionButton onAccent = *button;
        onAccent.palette.setColor(QPalette::ButtonText,
                                  option->palette.color(QPalette::Active, QPalette::HighlightedText));
        QProxyStyle::drawControl(element, &onAccent, painter, widget);
        return;
    }
    switch (element) {
    case CE_TabBarTabShape: parts.drawTab(); break;
    case CE_HeaderEmptyArea:
    case CE_HeaderSection: parts.drawHeader(); break;
    case CE_ToolBar: parts.drawEdge(option->state.testFlag(State_Horizontal) ? Qt::BottomEdge : Qt::RightEdge); break;
    case CE_Splitter: parts.drawSplitter(); break;
    case CE_ProgressBarGroove: parts.drawProgressGroove(); break;
    case CE_ProgressBarContents: parts.drawProgress(); break;
    case CE_MenuBarItem: parts.drawMenuBarItem(proxy()->styleHint(SH_UnderlineShortcut, option, widget) != 0); break;
    case CE_MenuBarEmptyArea: break;
    default: QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const
{
    FlatParts parts(*painter, *option);
    const auto rectOf = [&](SubControl part) { return proxy()->subControlRect(control, option, part, widget); };
    if (const auto* tool = qstyleoption_cast<const QStyleOptionToolButton*>(option); tool && control == CC_ToolButton) {
        // The icon of such a button already says that it opens a menu, so it gets no arrow.
        QStyleOptionToolButton plain = *tool;
        plain.features.setFlag(QStyleOptionToolButton::HasMenu, false);
        // An arrow already shows whether a section is unfolded, so its button does not look pressed.
        if (tool->arrowType != Qt::NoArrow)
            plain.state.setFlag(State_On, false);
        QProxyStyle::drawComplexControl(control, &plain, painter, widget);
        return;
    }
    switch (control) {
    case CC_ScrollBar: parts.drawScrollBar(rectOf(SC_ScrollBarSlider)); break;
    case CC_Slider: parts.drawSlider(rectOf(SC_SliderHandle)); break;
    case CC_ComboBox:
        parts.drawButton();
        parts.drawArrow(rectOf(SC_ComboBoxArrow), Qt::DownArrow);
        break;
    case CC_SpinBox:
        parts.drawField();
        parts.drawArrow(rectOf(SC_SpinBoxUp).translated(0, 1), Qt::UpArrow);
        parts.drawArrow(rectOf(SC_SpinBoxDown).translated(0, -1), Qt::DownArrow);
        break;
    default: QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

} // namespace gridwright
