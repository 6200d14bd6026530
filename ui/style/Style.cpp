// The style's metrics and behavior. The drawing code is in StyleDrawing.cpp.
#include "ui/style/Style.h"

#include "ui/graphics/render/Icons.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QEvent>
#include <QFormLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QScrollBar>
#include <QSlider>
#include <QSplitterHandle>
#include <QStyleOption>

namespace runegrid::inline ui {
namespace {

constexpr int controlHeight = 28;

} // namespace

Style::Style() : QProxyStyle("Fusion") {}

void Style::polish(QWidget* widget)
{
    QProxyStyle::polish(widget);
    if (qobject_cast<QSplitterHandle*>(widget) || qobject_cast<QHeaderView*>(widget))
        widget->setAttribute(Qt::WA_Hover);
    if (qobject_cast<QScrollBar*>(widget))
        widget->setAttribute(Qt::WA_OpaquePaintEvent, false);
    // In a dialog, the primary button is the default button, which Enter activates.
    if (auto* button = qobject_cast<QPushButton*>(widget);
        button && button->autoDefault() && button->property(primaryProperty).toBool())
        button->setDefault(true);
    if (auto* view = qobject_cast<QAbstractItemView*>(widget))
        view->viewport()->setAttribute(Qt::WA_Hover);
    if (widget->focusPolicy() == Qt::WheelFocus)
        widget->setFocusPolicy(Qt::StrongFocus);
    if (qobject_cast<QAbstractSpinBox*>(widget) || qobject_cast<QSlider*>(widget))
        widget->installEventFilter(this);
}

bool Style::eventFilter(QObject* field, QEvent* event)
{
    // Scrolling a panel must not change the values of unfocused fields under the pointer.
    if (event->type() != QEvent::Wheel || static_cast<QWidget*>(field)->hasFocus())
        return QProxyStyle::eventFilter(field, event);
    event->ignore();
    return true;
}

int Style::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    switch (metric) {
    case PM_LayoutLeftMargin:
    case PM_LayoutTopMargin:
    case PM_LayoutRightMargin:
    case PM_LayoutBottomMargin:
    case PM_SplitterWidth:
        return spacing::margin;
    case PM_LayoutHorizontalSpacing:
    case PM_LayoutVerticalSpacing:
        return spacing::gap;
    case PM_ScrollBarExtent:
        return 12;
    case PM_ScrollBarSliderMin:
        return 32;
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_ExclusiveIndicatorWidth:
    case PM_ExclusiveIndicatorHeight:
    case PM_SliderLength:
        return 16;
    case PM_SliderThickness:
        return 20;
    case PM_ButtonIconSize:
        return 18;
    case PM_MessageBoxIconSize:
        return 36;
    case PM_MenuHMargin:
    case PM_MenuVMargin:
    case PM_ToolTipLabelFrameWidth:
        return 5;
    case PM_FocusFrameHMargin: // Also the margin of text in lists.
    case PM_MenuBarHMargin:
    case PM_HeaderMargin:
        return 4;
    case PM_DefaultFrameWidth:
        // The viewport of a text box must not cover its rounded corners.
        return widget && widget->inherits("QPlainTextEdit")
                   ? 3
                   : QProxyStyle::pixelMetric(metric, option, widget);
    case PM_MenuPanelWidth:
        return 1;
    case PM_HeaderDefaultSectionSizeVertical:
        return controlHeight;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int Style::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                     QStyleHintReturn* data) const
{
    switch (hint) {
    case SH_ComboBox_Popup:
    case SH_ComboBox_AllowWheelScrolling: // Scrolling a panel must not change a recipe.
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_UnderlineShortcut:
        return 0;
    case SH_ComboBox_PopupFrameStyle:
        return QFrame::StyledPanel | QFrame::Plain;
    case SH_Table_GridLineColor:
        return static_cast<int>(getTheme().border.rgba());
    case SH_FormLayoutFieldGrowthPolicy:
        return QFormLayout::AllNonFixedFieldsGrow;
    case SH_FormLayoutLabelAlignment:
        return Qt::AlignLeft | Qt::AlignVCenter;
    case SH_ItemView_ScrollMode:
        return QAbstractItemView::ScrollPerPixel;
    case SH_Slider_AbsoluteSetButtons:
        return Qt::LeftButton;
    default:
        return QProxyStyle::styleHint(hint, option, widget, data);
    }
}

QIcon Style::standardIcon(StandardPixmap standardPixmap, const QStyleOption* option,
                          const QWidget* widget) const
{
    switch (standardPixmap) {
    case SP_MessageBoxQuestion:
        return makeIcon(Icon::Help, Tone::Accent);
    case SP_MessageBoxInformation:
        return makeIcon(Icon::Info, Tone::Accent);
    case SP_MessageBoxWarning:
        return makeIcon(Icon::Warning, Tone::Warn);
    case SP_MessageBoxCritical:
        return makeIcon(Icon::Warning, Tone::Bad);
    case SP_ArrowBack:
        return makeIcon(Icon::Left);
    case SP_ArrowForward:
        return makeIcon(Icon::Right);
    case SP_FileDialogToParent:
        return makeIcon(Icon::Up);
    case SP_FileDialogNewFolder:
        return makeIcon(Icon::Add);
    case SP_FileDialogListView:
        return makeIcon(Icon::Thumbnails);
    case SP_FileDialogDetailedView:
        return makeIcon(Icon::List);
    case SP_LineEditClearButton:
        return makeIcon(Icon::Close);
    default:
        return QProxyStyle::standardIcon(standardPixmap, option, widget);
    }
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                              const QWidget* widget) const
{
    const QSize base = QProxyStyle::sizeFromContents(type, option, contents, widget);
    const int height = std::max(controlHeight, contents.height() + 6);
    switch (type) {
    case CT_PushButton:
        return {contents.width() + 24, height};
    case CT_ToolButton: {
        const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option);
        const bool hasText = button && button->toolButtonStyle != Qt::ToolButtonIconOnly;
        const bool isSegment = widget && widget->property(segmentProperty).toBool();
        return {contents.width() + (hasText ? 12 : 10), isSegment ? height - 4 : height};
    }
    case CT_SpinBox:
        // Its contents are a line edit, which has its padding already.
        return {base.width() + 8, std::max(controlHeight, contents.height())};
    case CT_ComboBox:
    case CT_LineEdit:
        return {base.width() + 8, height};
    case CT_ItemViewItem:
    case CT_HeaderSection:
        return {base.width(), std::max(base.height(), controlHeight - 2)};
    case CT_MenuItem: {
        const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
        const bool isSeparator =
            item && item->menuItemType == QStyleOptionMenuItem::Separator && item->text.isEmpty();
        return {base.width() + 16, isSeparator ? 9 : std::max(base.height(), controlHeight - 2)};
    }
    case CT_MenuBarItem:
        return base.isEmpty() ? base : QSize(contents.width() + 18, height - 2);
    case CT_TabBarTab:
        return {base.width(), height + 4};
    default:
        return base;
    }
}

QRect Style::subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const
{
    const QRect base = QProxyStyle::subElementRect(element, option, widget);
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    if (element == SE_LineEditContents && frame && frame->lineWidth > 0)
        return base.adjusted(5, 0, -3, 0);
    return base;
}

QRect Style::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                            const QWidget* widget) const
{
    if (const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
        bar && control == CC_ScrollBar) {
        // With no arrow buttons, the groove is the whole bar.
        const bool isHorizontal = bar->orientation == Qt::Horizontal;
        const int length = isHorizontal ? bar->rect.width() : bar->rect.height();
        const double content = std::max(1.0, 1.0 * bar->maximum - bar->minimum + bar->pageStep);
        const int handle = std::min(length, std::max(pixelMetric(PM_ScrollBarSliderMin, bar, widget),
                                                     qRound(length * (bar->pageStep / content))));
        const int start = sliderPositionFromValue(bar->minimum, bar->maximum, bar->sliderPosition,
                                                  length - handle, bar->upsideDown);
        const auto makeSegmentRect = [&](int from, int to) {
            return visualRect(bar->direction, bar->rect,
                              isHorizontal ? QRect(from, 0, to - from, bar->rect.height())
                                           : QRect(0, from, bar->rect.width(), to - from));
        };
        switch (part) {
        case SC_ScrollBarGroove:
            return bar->rect;
        case SC_ScrollBarSubPage:
            return makeSegmentRect(0, start);
        case SC_ScrollBarSlider:
            return makeSegmentRect(start, start + handle);
        case SC_ScrollBarAddPage:
            return makeSegmentRect(start + handle, length);
        default:
            return {};
        }
    }
    const QRect base = QProxyStyle::subControlRect(control, option, part, widget);
    const bool isText = (control == CC_ComboBox && part == SC_ComboBoxEditField) ||
                        (control == CC_SpinBox && part == SC_SpinBoxEditField);
    return isText ? base.adjusted(control == CC_SpinBox ? 4 : 3, 0, 0, 0) : base;
}

} // namespace runegrid::inline ui
