#include "ui/graphics/render/Icons.h"
#include "ui/style/Controls.h"
#include "ui/style/Style.h"
#include "ui/style/Surface.h"

#include <QAbstractSpinBox>
#include <QComboBox>
#include <QPainter>
#include <QStyleOption>

namespace runegrid::inline ui {
namespace {

bool hasState(const QStyleOption& option, QStyle::State flags)
{
    return (option.state & flags) == flags;
}

bool isHovered(const QStyleOption& option)
{
    return hasState(option, QStyle::State_Enabled | QStyle::State_MouseOver);
}

bool hasKeyboardFocus(const QStyleOption& option)
{
    return hasState(option, QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
}

bool isPrimary(const QStyleOption& option, const QWidget* widget)
{
    return hasState(option, QStyle::State_Enabled) && widget &&
           widget->property(Style::primaryProperty).toBool();
}

QRect makeCenteredSquare(const QRect& box, int side)
{
    return QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, {side, side}, box);
}

void paintGlyph(QPainter& painter, Icon iconId, const QRect& box, int side, bool enabled)
{
    makeIcon(iconId).paint(&painter, makeCenteredSquare(box, side), Qt::AlignCenter,
                           enabled ? QIcon::Normal : QIcon::Disabled);
}

void paintFocusRing(QPainter& painter, const QRect& rect, const QColor& color)
{
    paintSurface(painter, rect, spacing::controlRadius, Qt::transparent, color, 2);
}

void paintField(QPainter& painter, const QStyleOption& option, bool focused)
{
    const Theme& colors = getTheme();
    if (!hasState(option, QStyle::State_Enabled))
        paintSurface(painter, option.rect, spacing::controlRadius, colors.sunken, colors.border);
    else if (focused)
        paintSurface(painter, option.rect, spacing::controlRadius, colors.panel, colors.accent, 1.5);
    else
        paintSurface(painter, option.rect, spacing::controlRadius, colors.panel,
                     mixColors(colors.outline, colors.accent, isHovered(option) ? 0.5 : 0));
}

void paintPushButton(QPainter& painter, const QStyleOption& option, const QWidget* widget)
{
    const Theme& colors = getTheme();
    const double highlightAmount = hasState(option, QStyle::State_Sunken) ? 1 : isHovered(option) ? 0.5 : 0;
    const bool primary = isPrimary(option, widget);
    if (primary)
        paintSurface(painter, option.rect, spacing::controlRadius,
                     mixColors(colors.accent, colors.text, highlightAmount / 3));
    else if (!hasState(option, QStyle::State_Enabled))
        paintField(painter, option, false);
    else if (hasState(option, QStyle::State_On))
        paintSurface(painter, option.rect, spacing::controlRadius, colors.accentTint, colors.accent);
    else
        paintSurface(painter, option.rect, spacing::controlRadius,
                     mixColors(colors.panel, colors.hover, highlightAmount), colors.outline);
    if (hasKeyboardFocus(option))
        paintFocusRing(painter, option.rect, primary ? colors.text : colors.accent);
}

void paintToolButton(QPainter& painter, const QStyleOption& option, const QWidget* widget)
{
    const Theme& colors = getTheme();
    const bool isSegment = widget && widget->property(Style::segmentProperty).toBool();
    if (hasState(option, QStyle::State_On) && isSegment)
        paintSurface(painter, option.rect, spacing::controlRadius, colors.dark ? colors.hover : colors.panel,
                     colors.outline);
    else if (hasState(option, QStyle::State_On) || hasState(option, QStyle::State_Sunken))
        paintSurface(painter, option.rect, spacing::controlRadius, colors.accentTint);
    else if (isHovered(option))
        paintSurface(painter, option.rect, spacing::controlRadius, colors.hover);
    else if (!hasState(option, QStyle::State_AutoRaise))
        paintField(painter, option, false);
}

void paintCheckIndicator(QPainter& painter, const QStyleOption& option, bool round)
{
    const Theme& colors = getTheme();
    const QRect box =
        makeCenteredSquare(option.rect, std::min({16, option.rect.width(), option.rect.height()}));
    const double radius = round ? box.width() / 2.0 : 4;
    const bool enabled = hasState(option, QStyle::State_Enabled);
    if (!hasState(option, QStyle::State_On) && !hasState(option, QStyle::State_NoChange)) {
        const QColor line = isHovered(option) ? colors.accent : enabled ? colors.disabledText : colors.border;
        paintSurface(painter, box, radius, colors.panel, line);
        return;
    }
    paintSurface(painter, box, radius, enabled ? colors.accent : colors.disabledText);
    if (round)
        paintSurface(painter, makeCenteredSquare(box, 6), 3, colors.onAccent);
    else
        paintIcon(painter, hasState(option, QStyle::State_On) ? Icon::Check : Icon::Remove, box,
                  colors.onAccent);
}

void paintProgress(QPainter& painter, const QStyleOptionProgressBar& bar)
{
    QRectF track(bar.rect.left(), QRectF(bar.rect).center().y() - 3, bar.rect.width(), 6);
    if (bar.maximum == bar.minimum) {
        // Indeterminate progress is a static dotted line, because an animation would take CPU time from the
        // job.
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(
            QPen(mixColors(getTheme().accentTint, getTheme().accent, 0.4), 6, Qt::DotLine, Qt::RoundCap));
        painter.drawLine(QLineF(track.left() + 3, track.center().y(), track.right() - 3, track.center().y()));
        painter.restore();
        return;
    }
    paintSurface(painter, track, 3, getTheme().border);
    track.setWidth(track.width() * std::max(0, bar.progress - bar.minimum) / (bar.maximum - bar.minimum));
    paintSurface(painter, track, 3, getTheme().accent);
}

void paintUnderline(QPainter& painter, const QRect& rect, int thickness, const QColor& color)
{
    painter.fillRect(rect.adjusted(0, rect.height() - thickness, 0, 0), color);
}

} // namespace

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const
{
    const Theme& colors = getTheme();
    const bool enabled = hasState(*option, State_Enabled);
    switch (element) {
    case PE_PanelButtonCommand:
        return paintPushButton(*painter, *option, widget);
    case PE_PanelButtonTool:
    case PE_IndicatorButtonDropDown:
        return paintToolButton(*painter, *option, widget);
    case PE_PanelLineEdit:
        if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
            frame && frame->lineWidth > 0)
            paintField(*painter, *option, hasState(*option, State_HasFocus));
        else if (!widget || !(qobject_cast<QAbstractSpinBox*>(widget->parent()) ||
                              qobject_cast<QComboBox*>(widget->parent())))
            painter->fillRect(option->rect, colors.panel);
        return;
    case PE_Frame:
        if (widget && widget->inherits("QPlainTextEdit"))
            return paintField(*painter, *option, hasState(*option, State_HasFocus));
        [[fallthrough]];
    case PE_FrameGroupBox:
        return paintSurface(*painter, option->rect, 0.5, Qt::transparent,
                            hasState(*option, State_HasFocus) ? mixColors(colors.outline, colors.accent, 0.5)
                            : widget && widget->isWindow()    ? colors.outline
                                                              : colors.border);
    case PE_FrameFocusRect:
        // Push buttons draw their own ring.
        if (hasState(*option, State_KeyboardFocusChange) && !(widget && widget->inherits("QPushButton")))
            paintSurface(*painter, option->rect, 4, Qt::transparent, colors.accent, 1.5);
        return;
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck:
    case PE_IndicatorRadioButton:
        return paintCheckIndicator(*painter, *option, element == PE_IndicatorRadioButton);
    case PE_IndicatorArrowDown:
        return paintGlyph(*painter, Icon::Down, option->rect, 12, enabled);
    case PE_IndicatorHeaderArrow:
        if (const auto* header = qstyleoption_cast<const QStyleOptionHeader*>(option))
            // Qt's SortDown is the ascending order.
            paintGlyph(*painter,
                       header->sortIndicator == QStyleOptionHeader::SortDown ? Icon::Up : Icon::Down,
                       option->rect, 12, enabled);
        return;
    case PE_FrameTabWidget:
        return painter->fillRect(QRect(option->rect.topLeft(), QSize(option->rect.width(), 1)),
                                 colors.border);
    case PE_IndicatorBranch:
        if (hasState(*option, State_Children))
            paintGlyph(*painter, hasState(*option, State_Open) ? Icon::Down : Icon::Right, option->rect, 14,
                       enabled);
        return;
    case PE_PanelItemViewItem:
        if (hasState(*option, State_Selected))
            return painter->fillRect(option->rect, colors.accentTint);
        if (isHovered(*option))
            painter->fillRect(option->rect, withAlpha(colors.hover, 0.6));
        break;
    case PE_PanelMenu:
    case PE_PanelTipLabel:
        painter->fillRect(option->rect, colors.panel);
        return paintSurface(*painter, option->rect, 0.5, Qt::transparent, colors.outline);
    case PE_PanelStatusBar:
        painter->fillRect(option->rect, colors.panel);
        return painter->fillRect(QRect(option->rect.topLeft(), QSize(option->rect.width(), 1)),
                                 colors.border);
    case PE_PanelScrollAreaCorner:
    case PE_FrameMenu:
    case PE_FrameStatusBarItem:
    case PE_FrameTabBarBase:
        return;
    default:
        break;
    }
    QProxyStyle::drawPrimitive(element, option, painter, widget);
}

void Style::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                        const QWidget* widget) const
{
    const Theme& colors = getTheme();
    switch (element) {
    case CE_PushButtonLabel:
        if (const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
            button && isPrimary(*option, widget)) {
            QStyleOptionButton label = *button;
            label.palette.setColor(QPalette::ButtonText, colors.onAccent);
            if (!label.icon.isNull()) {
                QPixmap pixmap = label.icon.pixmap(label.iconSize, painter->device()->devicePixelRatio());
                QPainter pixmapPainter(&pixmap);
                pixmapPainter.setCompositionMode(QPainter::CompositionMode_SourceIn);
                pixmapPainter.fillRect(pixmap.rect(), colors.onAccent);
                pixmapPainter.end();
                label.icon = pixmap;
            }
            return QProxyStyle::drawControl(element, &label, painter, widget);
        }
        break;
    case CE_ToolButtonLabel:
        return drawToolButtonLabel(*option, *painter, widget);
    case CE_MenuItem:
        return drawMenuItem(*option, *painter, widget);
    case CE_MenuBarItem:
        drawControl(CE_MenuBarEmptyArea, option, painter, widget);
        if (hasState(*option, State_Selected))
            paintSurface(*painter, option->rect.adjusted(0, 2, 0, -2), spacing::controlRadius, colors.hover);
        if (const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option))
            drawItemText(painter, item->rect, Qt::AlignCenter | Qt::TextHideMnemonic, item->palette,
                         hasState(*item, State_Enabled), item->text, QPalette::WindowText);
        return;
    case CE_MenuBarEmptyArea:
        painter->fillRect(option->rect, colors.panel);
        return paintUnderline(*painter, widget ? widget->rect() : option->rect, 1, colors.border);
    case CE_HeaderSection:
    case CE_HeaderEmptyArea:
        painter->fillRect(option->rect,
                          isHovered(*option) && element == CE_HeaderSection ? colors.hover : colors.sunken);
        return paintUnderline(*painter, option->rect, 1, colors.border);
    case CE_HeaderLabel:
        if (const auto* header = qstyleoption_cast<const QStyleOptionHeader*>(option)) {
            QStyleOptionHeader label = *header;
            label.palette.setColor(QPalette::ButtonText, colors.mutedText);
            label.state &= ~State_On;
            return QProxyStyle::drawControl(element, &label, painter, widget);
        }
        break;
    case CE_TabBarTabShape:
        if (hasState(*option, State_Selected) || isHovered(*option))
            paintUnderline(*painter, option->rect, 2,
                           hasState(*option, State_Selected) ? colors.accent : colors.outline);
        return;
    case CE_ProgressBar:
        if (const auto* bar = qstyleoption_cast<const QStyleOptionProgressBar*>(option))
            paintProgress(*painter, *bar);
        return;
    case CE_Splitter:
        if (isHovered(*option)) {
            const QSize grip = hasState(*option, State_Horizontal) ? QSize(4, 40) : QSize(40, 4);
            paintSurface(*painter, alignedRect(Qt::LeftToRight, Qt::AlignCenter, grip, option->rect), 2,
                         colors.outline);
        }
        return;
    default:
        break;
    }
    QProxyStyle::drawControl(element, option, painter, widget);
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                               const QWidget* widget) const
{
    switch (control) {
    case CC_ComboBox:
        paintField(*painter, *option, hasKeyboardFocus(*option) || hasState(*option, State_On));
        return paintGlyph(*painter, Icon::Down,
                          subControlRect(control, option, SC_ComboBoxArrow, widget).translated(-3, 0), 14,
                          hasState(*option, State_Enabled));
    case CC_SpinBox:
        return drawSpinBox(*option, *painter, widget);
    case CC_Slider:
        return drawSlider(*option, *painter, widget);
    case CC_ScrollBar:
        // An item view's scroll bar uses the view's panel color, regardless of the background behind the
        // view.
        if (widget && widget->parent() && widget->parent()->parent() &&
            !widget->parent()->parent()->inherits("QScrollArea"))
            painter->fillRect(option->rect, getTheme().panel);
        return paintSurface(
            *painter, subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(3, 3, -3, -3), 3,
            isHovered(*option) ? getTheme().disabledText : getTheme().outline);
    default:
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

void Style::drawToolButtonLabel(const QStyleOption& option, QPainter& painter, const QWidget* widget) const
{
    QStyleOptionToolButton label = static_cast<const QStyleOptionToolButton&>(option);
    if (hasState(option, State_On | State_Enabled))
        label.palette.setColor(QPalette::ButtonText, getTheme().accent);
    if (label.toolButtonStyle == Qt::ToolButtonTextBesideIcon) {
        // Qt left-aligns the icon and text, so center them here.
        const int contentWidth =
            label.iconSize.width() + 4 + label.fontMetrics.size(Qt::TextShowMnemonic, label.text).width();
        label.rect.adjust(std::max(0, (label.rect.width() - contentWidth) / 2 - 2), 0, 0, 0);
    }
    QProxyStyle::drawControl(CE_ToolButtonLabel, &label, &painter, widget);
}

void Style::drawMenuItem(const QStyleOption& option, QPainter& painter, const QWidget* widget) const
{
    const auto& item = static_cast<const QStyleOptionMenuItem&>(option);
    const Theme& colors = getTheme();
    const QRect row = item.rect.adjusted(8, 0, -8, 0);
    const bool enabled = hasState(item, State_Enabled);
    const bool isSection = item.menuItemType == QStyleOptionMenuItem::Separator;
    if (isSection && item.text.isEmpty())
        return painter.fillRect(QRect(row.left(), row.center().y(), row.width(), 1), colors.border);
    if (hasState(item, State_Selected) && enabled)
        paintSurface(painter, item.rect, spacing::controlRadius, colors.accentTint);

    const auto getIconRect = [&](Qt::Alignment side) {
        return alignedRect(item.direction, side | Qt::AlignVCenter, {16, 16}, row);
    };
    if (item.checked)
        makeIcon(Icon::Check, Tone::Accent).paint(&painter, getIconRect(Qt::AlignLeft));
    else
        item.icon.paint(&painter, getIconRect(Qt::AlignLeft), Qt::AlignCenter,
                        enabled ? QIcon::Normal : QIcon::Disabled);
    if (item.menuItemType == QStyleOptionMenuItem::SubMenu)
        paintGlyph(painter, Icon::Right, getIconRect(Qt::AlignRight), 14, enabled);

    const int flags = Qt::AlignVCenter | Qt::TextSingleLine |
                      (styleHint(SH_UnderlineShortcut, &item, widget, nullptr) ? Qt::TextShowMnemonic
                                                                               : Qt::TextHideMnemonic);
    painter.save();
    painter.setFont(isSection ? getRoleFont(TextRole::Section) : item.font);
    painter.setPen(isSection ? colors.mutedText : enabled ? colors.text : colors.disabledText);
    painter.drawText(visualRect(item.direction, row, row.adjusted(isSection ? 0 : 24, 0, 0, 0)),
                     flags | Qt::AlignLeft, item.text.section('\t', 0, 0));
    painter.setPen(enabled ? colors.mutedText : colors.disabledText);
    painter.drawText(row, flags | Qt::AlignRight, item.text.section('\t', 1));
    painter.restore();
}

void Style::drawSpinBox(const QStyleOptionComplex& option, QPainter& painter, const QWidget* widget) const
{
    const auto& box = static_cast<const QStyleOptionSpinBox&>(option);
    paintField(painter, box, hasState(box, State_HasFocus));
    if (box.buttonSymbols == QAbstractSpinBox::NoButtons)
        return;
    const bool enabled = hasState(box, State_Enabled);
    paintGlyph(painter, Icon::Up, subControlRect(CC_SpinBox, &box, SC_SpinBoxUp, widget).translated(-2, 1),
               12, enabled && box.stepEnabled.testFlag(QAbstractSpinBox::StepUpEnabled));
    paintGlyph(painter, Icon::Down,
               subControlRect(CC_SpinBox, &box, SC_SpinBoxDown, widget).translated(-2, -1), 12,
               enabled && box.stepEnabled.testFlag(QAbstractSpinBox::StepDownEnabled));
}

void Style::drawSlider(const QStyleOptionComplex& option, QPainter& painter, const QWidget* widget) const
{
    const QRectF handle = subControlRect(CC_Slider, &option, SC_SliderHandle, widget);
    const QRectF bounds = option.rect;

    const bool isHorizontal = static_cast<const QStyleOptionSlider&>(option).orientation == Qt::Horizontal;
    const QPointF handleCenter = isHorizontal ? QPointF(handle.center().x(), bounds.center().y())
                                              : QPointF(bounds.center().x(), handle.center().y());
    const QRectF knob(handleCenter - QPointF(8, 8), QSizeF(16, 16));
    const QRectF groove = isHorizontal ? QRectF(bounds.left(), handleCenter.y() - 2, bounds.width(), 4)
                                       : QRectF(handleCenter.x() - 2, bounds.top(), 4, bounds.height());
    const QRectF filled = isHorizontal
                              ? QRectF(groove.topLeft(), QPointF(handleCenter.x(), groove.bottom()))
                              : QRectF(QPointF(groove.left(), handleCenter.y()), groove.bottomRight());
    const QColor foreground = hasState(option, State_Enabled) ? getTheme().accent : getTheme().disabledText;
    paintSurface(painter, groove, 2, getTheme().border);
    paintSurface(painter, filled, 2, foreground);
    paintSurface(painter, knob, 8, hasKeyboardFocus(option) ? foreground : getTheme().panel, foreground, 2);
}

} // namespace runegrid::inline ui
