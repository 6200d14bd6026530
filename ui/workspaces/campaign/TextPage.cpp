#include "ui/workspaces/campaign/TextPage.h"

#include "ui/style/Controls.h"
#include "ui/style/Layouts.h"
#include "ui/widgets/groups/GroupPicker.h"
#include "ui/workspaces/campaign/NameSources.h"
#include "ui/workspaces/campaign/SubtitleModel.h"

#include <QComboBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QPlainTextEdit>
#include <QStyledItemDelegate>
#include <QTableView>
#include <QToolButton>

namespace runegrid::inline ui {
namespace {

/// Edits conditions in a NameListField, which offers their names in a menu.
class ConditionsDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem&, const QModelIndex&) const override
    {
        return new NameListField(makeConditionNameSource(), parent);
    }
};

std::vector<std::string> parseWordList(const QPlainTextEdit& field)
{
    std::vector<std::string> words;
    for (const QString& line : field.toPlainText().split('\n').mid(0, maxTextListSize)) {
        if (!line.trimmed().isEmpty())
            words.push_back(line.simplified().toStdString());
    }
    return words;
}

/// Preserves the text being typed if it already gives `words`.
void showWordList(QPlainTextEdit& field, const std::vector<std::string>& words)
{
    if (parseWordList(field) == words)
        return;
    QStringList lines;
    for (const std::string& word : words)
        lines << QString::fromStdString(word);
    const QSignalBlocker signalBlocker(field);
    field.setPlainText(lines.join('\n'));
}

} // namespace

TextPage::TextPage(Document& document, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_subtitles(new SubtitleModel(document, this)),
      m_group(new GroupPicker),
      m_family(new QLineEdit),
      m_owner(new QComboBox),
      m_table(new QTableView)
{
    installRow(this, {{makeTitleColumn(), 1}, {makeSubtitleColumn(), 3}}, 2 * spacing::margin);
    connect(m_subtitles, &SubtitleModel::rejected, this, &TextPage::rejected);
}

QLayout* TextPage::makeTitleColumn()
{
    setAccessibleInfo(m_group, "familyGroup", tr("Group"), tr("The group whose family name is edited."));
    setAccessibleInfo(m_family, "familyName", tr("Family name"),
                      tr("The titles of this group's levels begin with it."));
    m_family->installEventFilter(this);
    connect(m_group, &GroupPicker::groupChosen, this, &TextPage::refresh);
    connect(m_family, &QLineEdit::textEdited, this, [this](const QString& text) {
        const std::string& group = m_group->group().name;
        editTexts(
            tr("Rename a family"),
            [&](LevelTexts& texts) {
                texts.families.erase(group);
                if (!text.trimmed().isEmpty())
                    texts.families[group] = text.trimmed().toStdString();
            },
            "family " + QString::fromStdString(group));
    });
    m_adjectives = makeWordList("titleAdjectives", tr("First words"), &LevelTexts::adjectives);
    m_nouns = makeWordList("titleNouns", tr("Second words"), &LevelTexts::nouns);
    auto* wordLists = new QWidget;
    installRow(wordLists, {m_adjectives, m_nouns});
    return makeColumn({makeLabel(tr("Family name"), TextRole::Section),
                       m_group,
                       m_family,
                       makeLabel(tr("Title words: one from each list"), TextRole::Section),
                       {wordLists, 1}},
                      spacing::gap);
}

QPlainTextEdit* TextPage::makeWordList(const char* objectName, const QString& name,
                                       std::vector<std::string> LevelTexts::*words)
{
    auto* field = new QPlainTextEdit;
    setAccessibleInfo(field, objectName, name,
                      tr("One per line. No pair repeats until every pair has been used."));
    field->setTabChangesFocus(true);
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    field->installEventFilter(this);
    connect(field, &QPlainTextEdit::textChanged, this, [this, field, words] {
        editTexts(
            tr("Edit the title words"), [&](LevelTexts& texts) { texts.*words = parseWordList(*field); },
            field->objectName());
    });
    return field;
}

QLayout* TextPage::makeSubtitleColumn()
{
    setAccessibleInfo(m_owner, "subtitleOwner", tr("Whose subtitles"),
                      tr("A template's own subtitles come first on its levels, and travel with its file."));
    setAccessibleInfo(m_table, "subtitleTable", tr("Subtitles"));
    m_table->setModel(m_subtitles);
    m_table->setItemDelegateForColumn(SubtitleModel::ConditionsColumn, new ConditionsDelegate(m_table));
    setUpRowTable(*m_table);
    m_table->horizontalHeader()->setSectionResizeMode(SubtitleModel::TextColumn, QHeaderView::Stretch);
    m_table->setColumnWidth(SubtitleModel::ConditionsColumn, 28 * fontMetrics().horizontalAdvance('0'));
    m_table->setColumnWidth(SubtitleModel::LevelCountColumn, 8 * fontMetrics().horizontalAdvance('0'));

    connect(m_owner, &QComboBox::activated, this, &TextPage::refresh);
    QToolButton* add = makeToolButton(Icon::Add, "addSubtitle", tr("Add a subtitle"), [this] {
        m_subtitles->editList(tr("Add a subtitle"), [](std::vector<Subtitle>& subtitles) {
            if (subtitles.size() < maxTextListSize)
                subtitles.emplace_back();
        });
        m_table->setCurrentIndex(m_subtitles->index(m_subtitles->rowCount() - 1, SubtitleModel::TextColumn));
        m_table->edit(m_table->currentIndex());
    });
    QToolButton* remove =
        makeToolButton(Icon::Delete, "removeSubtitles", tr("Delete the selected subtitles"), [this] {
            m_subtitles->editList(tr("Delete subtitles"), [this](std::vector<Subtitle>& subtitles) {
                for (int row = static_cast<int>(subtitles.size()) - 1; row >= 0; --row) {
                    if (m_table->selectionModel()->isRowSelected(row))
                        subtitles.erase(subtitles.begin() + row);
                }
            });
        });
    return makeColumn(
        {makeRow({makeLabel(tr("Subtitles of"), TextRole::Section), m_owner, stretchItem, add, remove}),
         {m_table, 1}},
        spacing::gap);
}

void TextPage::refresh()
{
    const Library& library = *m_document.project().library;
    const auto family = library.texts->families.find(m_group->group().name);
    const QString familyName =
        family == library.texts->families.end() ? QString() : QString::fromStdString(family->second);
    m_family->setPlaceholderText(QString::fromStdString(m_group->group().family));
    if (m_family->text().trimmed() != familyName)
        m_family->setText(familyName);
    showWordList(*m_adjectives, library.texts->adjectives);
    showWordList(*m_nouns, library.texts->nouns);

    const QVariant owner = m_owner->currentData();
    m_owner->clear();
    m_owner->addItem(tr("The project"));
    for (const Template& levelTemplate : library.templates)
        m_owner->addItem(QString::fromStdString(levelTemplate.name),
                         QString::fromStdString(levelTemplate.name));
    m_owner->setCurrentIndex(std::max(0, m_owner->findData(owner)));
    m_subtitles->showList(m_owner->currentData().toString().toStdString());
}

void TextPage::editTexts(const QString& undoText, const std::function<void(LevelTexts&)>& edit,
                         const QString& mergeKey)
{
    m_document.editProject(
        undoText,
        [&](Project& project) {
            project.library = project.library.withEdit(
                [&](Library& library) { library.texts = library.texts.withEdit(edit); });
        },
        mergeKey);
}

/// The document records typing, so the fields' own undo and redo are blocked.
bool TextPage::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::FocusOut)
        m_document.endMerge();
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
}

} // namespace runegrid::inline ui
