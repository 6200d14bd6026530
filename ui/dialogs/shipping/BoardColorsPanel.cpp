#include "ui/dialogs/shipping/BoardColorsPanel.h"

#include "ui/document/Document.h"
#include "ui/style/Controls.h"
#include "ui/style/Layouts.h"

#include <QAction>
#include <QCheckBox>
#include <QColorDialog>
#include <QFormLayout>
#include <QLineEdit>

namespace runegrid::inline ui {
namespace {

/// Close to the light theme's.
constexpr BoardColors initialBoardColors{{0xEEF1F6, 0xCFDCF7, 0x1F3566, 0x2F5FD0}};

} // namespace

BoardColorsPanel::BoardColorsPanel(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_usesOwnColors(new QCheckBox(tr("The game's own &colours")))
{
    setAccessibleInfo(m_usesOwnColors, "usesOwnColors", tr("The game's own colours"),
                      tr("Draw boards in these colours, in both themes and in every export"));
    const EnumArray<BoardColorRole, QString> names{
        {tr("Blank cell"), tr("Clue cell"), tr("Clue rune"), tr("Player's rune")}};
    auto* form = new QFormLayout;
    for (const BoardColorRole role : enumValues<BoardColorRole>()) {
        QLineEdit* field = m_fields[role] = new QLineEdit;
        setAccessibleInfo(field, QString::fromUtf8(enumToString(role)), names[role],
                          tr("A colour such as #1a2b3c. Click the swatch to pick one."));
        form->addRow(names[role], field);
        auto* swatch = new QAction(tr("Pick a colour"), field);
        field->addAction(swatch, QLineEdit::LeadingPosition);
        connect(field, &QLineEdit::editingFinished, this,
                [this, role, field] { commitColor(role, QColor(field->text().trimmed())); });
        connect(swatch, &QAction::triggered, this, [this, role, field] {
            auto* dialog = new QColorDialog(QColor(field->text()), this);
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            connect(dialog, &QColorDialog::colorSelected, this,
                    [this, role](const QColor& color) { commitColor(role, color); });
            dialog->open();
        });
    }
    installColumn(this, {m_usesOwnColors, form});
    connect(m_usesOwnColors, &QCheckBox::clicked, this, [this](bool isChecked) {
        commitColors(isChecked ? std::optional(initialBoardColors) : std::nullopt);
    });
    connect(&document, &Document::projectChanged, this, &BoardColorsPanel::refresh);
    refresh();
}

void BoardColorsPanel::refresh()
{
    const std::optional<BoardColors>& colors = m_document.project().artwork->boardColors;
    m_usesOwnColors->setChecked(colors.has_value());
    for (const BoardColorRole role : enumValues<BoardColorRole>()) {
        const QColor color(colors.value_or(initialBoardColors)[role]);
        QPixmap swatch(32, 32);
        swatch.fill(color);
        m_fields[role]->actions().front()->setIcon(swatch);
        m_fields[role]->setText(color.name());
        m_fields[role]->setEnabled(colors.has_value());
    }
}

void BoardColorsPanel::commitColors(const std::optional<BoardColors>& colors)
{
    m_document.editProject(tr("Change board colours"), [&](Project& project) {
        project.artwork = project.artwork.withEdit([&](Artwork& artwork) { artwork.boardColors = colors; });
    });
}

void BoardColorsPanel::commitColor(BoardColorRole role, const QColor& color)
{
    if (std::optional<BoardColors> colors = m_document.project().artwork->boardColors;
        colors && color.isValid()) {
        (*colors)[role] = color.rgb() & RGB_MASK;
        commitColors(colors);
    }
    refresh();
}

} // namespace runegrid::inline ui
