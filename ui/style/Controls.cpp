#include "ui/style/Controls.h"

#include "ui/style/Paragraph.h"
#include "ui/style/Style.h"

#include <QApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QSpinBox>
#include <QTableView>
#include <QToolButton>

#include <array>

namespace runegrid::inline ui {
namespace {

/// A scroll area that is never narrower than its content, because it has no horizontal scroll bar.
class ColumnScrollArea : public QScrollArea {
public:
    using QScrollArea::QScrollArea;

    QSize minimumSizeHint() const override
    {
        const int content = widget() ? widget()->minimumSizeHint().width() : 0;
        return {content + verticalScrollBar()->sizeHint().width(), QScrollArea::minimumSizeHint().height()};
    }

protected:
    bool event(QEvent* event) override
    {
        if (event->type() == QEvent::LayoutRequest)
            updateGeometry();
        return QScrollArea::event(event);
    }
};

QLabel* setUpLabel(QLabel* label, const QString& text, TextRole role)
{
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    if (role != TextRole::Body && role != TextRole::Muted)
        label->setFont(getRoleFont(role));
    if (role == TextRole::Muted || role == TextRole::Caption || role == TextRole::Section)
        label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

} // namespace

QLabel* makeLabel(const QString& text, TextRole role, QWidget* parent)
{
    return setUpLabel(new QLabel(parent), text, role);
}

QLabel* makeParagraph(const QString& text, TextRole role, QWidget* parent)
{
    QLabel* label = setUpLabel(new Paragraph(parent), text, role);
    label->setWordWrap(true);
    return label;
}

QFont getRoleFont(TextRole role)
{
    struct FontStyle {
        double scale;
        QFont::Weight weight;
    };
    constexpr std::array<FontStyle, 6> stylesByRole{{{1, QFont::Normal},
                                                     {1, QFont::Normal},
                                                     {0.92, QFont::Normal},
                                                     {0.92, QFont::DemiBold},
                                                     {1.08, QFont::DemiBold},
                                                     {1.54, QFont::DemiBold}}};
    const FontStyle fontStyle = stylesByRole[static_cast<std::size_t>(role)];
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * fontStyle.scale);
    font.setWeight(fontStyle.weight);
    return font;
}

QPushButton* makePrimaryButton(const QString& text, QWidget* parent)
{
    auto* button = new QPushButton(text, parent);
    button->setProperty(Style::primaryProperty, true);
    return button;
}

QToolButton* makeToolButton(Icon iconId, const QString& name, QWidget* parent)
{
    auto* button = new QToolButton(parent);
    button->setAutoRaise(true);
    button->setIcon(makeIcon(iconId));
    button->setToolTip(name);
    button->setAccessibleName(name);
    return button;
}

QToolButton* makeToolButton(Icon iconId, const QString& objectName, const QString& name,
                            const std::function<void()>& onClicked)
{
    QToolButton* button = makeToolButton(iconId, name);
    button->setObjectName(objectName);
    QObject::connect(button, &QToolButton::clicked, button, onClicked);
    return button;
}

QToolButton* makeToolButton(QAction* action, bool withText, QWidget* parent)
{
    auto* button = new QToolButton(parent);
    button->setAutoRaise(true);
    button->setDefaultAction(action);
    button->setToolButtonStyle(withText ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
    return button;
}

QPushButton* setUpButton(QPushButton* button, const QString& objectName, const QString& explanation,
                         const std::function<void()>& onClicked)
{
    setAccessibleInfo(button, objectName, {}, explanation);
    QObject::connect(button, &QPushButton::clicked, button, onClicked);
    return button;
}

QDialogButtonBox* makeDialogButtons(QDialog& dialog, QPushButton* acceptButton)
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(acceptButton, QDialogButtonBox::AcceptRole);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return buttons;
}

QScrollArea* makeScrollArea(QWidget* content, QWidget* parent)
{
    auto* area = new ColumnScrollArea(parent);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidget(content);
    area->viewport()->setAutoFillBackground(false);
    content->setAutoFillBackground(false);
    return area;
}

void setUpRowTable(QTableView& table)
{
    table.setSelectionBehavior(QAbstractItemView::SelectRows);
    table.setTabKeyNavigation(false);
    table.setShowGrid(false);
    table.setWordWrap(false);
    table.verticalHeader()->hide();
    table.horizontalHeader()->setHighlightSections(false);
    table.horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
}

void setSpinBoxValueSilently(QSpinBox& box, int value)
{
    const QSignalBlocker signalBlocker(box);
    if (box.value() != value)
        box.setValue(value);
}

void setPlainTextSilently(QPlainTextEdit& editor, const std::string& text)
{
    const QSignalBlocker signalBlocker(editor);
    if (editor.toPlainText().toStdString() != text)
        editor.setPlainText(QString::fromStdString(text));
}

Icon getToneIcon(Tone tone)
{
    constexpr std::array icons{Icon::Info, Icon::Info, Icon::Check, Icon::Warning, Icon::Ban};
    return icons[static_cast<std::size_t>(tone)];
}

QString makePlainToolTip(const QString& text)
{
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

void setAccessibleInfo(QWidget* control, const QString& objectName, const QString& name,
                       const QString& explanation)
{
    control->setObjectName(objectName);
    control->setAccessibleName(name);
    control->setAccessibleDescription(explanation);
    control->setToolTip(makePlainToolTip(explanation));
}

} // namespace runegrid::inline ui
