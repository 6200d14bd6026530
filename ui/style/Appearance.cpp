#include "ui/style/Appearance.h"

#include "ui/graphics/render/Theme.h"
#include "ui/style/Style.h"

#include <QApplication>
#include <QScreen>
#include <QToolTip>

namespace runegrid::inline ui {
namespace {

QPalette makePalette(const Theme& colors)
{
    QPalette palette(colors.text, colors.panel, colors.panel, colors.outline, colors.border, colors.text,
                     colors.onAccent, colors.panel, colors.window);
    palette.setColor(QPalette::ButtonText, colors.text);
    palette.setColor(QPalette::AlternateBase, colors.sunken);
    palette.setColor(QPalette::PlaceholderText, colors.mutedText);
    palette.setColor(QPalette::Highlight, colors.accentTint);
    palette.setColor(QPalette::HighlightedText, colors.text);
    palette.setColor(QPalette::Link, colors.accent);
    palette.setColor(QPalette::LinkVisited, colors.accent);
    palette.setColor(QPalette::ToolTipBase, colors.panel);
    palette.setColor(QPalette::ToolTipText, colors.text);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::PlaceholderText})
        palette.setColor(QPalette::Disabled, role, colors.disabledText);
    return palette;
}

/// Returns Inter if it is installed, otherwise the system font, at a size of at least 13 pixels.
QFont makeInterfaceFont()
{
    const QFont system = QApplication::font();
    QFont font(QStringList{"Inter", system.family()});
    const double minPointSize = 13 * 72 / QApplication::primaryScreen()->logicalDotsPerInchY();
    font.setPointSizeF(std::max(system.pointSizeF(), minPointSize));
    return font;
}

} // namespace

void applyAppearance(Appearance appearance)
{
    // Qt 6.4 has no color scheme API, so read the desktop palette once, before ours replaces it.
    static const bool desktopIsDark = QApplication::palette().window().color().lightness() < 128;
    if (!qobject_cast<Style*>(QApplication::style())) {
        QApplication::setStyle(new Style);
        QApplication::setFont(makeInterfaceFont());
    }
    setDarkTheme(appearance == Appearance::System ? desktopIsDark : appearance == Appearance::Dark);
    const QPalette palette = makePalette(getTheme());
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

} // namespace runegrid::inline ui
