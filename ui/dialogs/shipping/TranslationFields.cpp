#include "ui/dialogs/shipping/TranslationFields.h"

#include "model/project/ProjectEdits.h"
#include "ui/dialogs/shipping/TranslationTableModel.h"
#include "ui/document/Document.h"
#include "ui/style/Controls.h"
#include "ui/style/Layouts.h"
#include "ui/widgets/controls/Badge.h"

#include <QAction>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace runegrid::inline ui {

TranslationFields::TranslationFields(Document& document, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_languages(new QComboBox),
      m_state(new Badge),
      m_form(new QFormLayout)
{
    setAccessibleInfo(m_languages, "inspectorLanguage", tr("Language"),
                      tr("The language of the translations below"));
    m_state->setObjectName("translationState");
    m_form->setSpacing(spacing::gap / 2);
    installColumn(this, {makeRow({m_languages, stretchItem, m_state}), m_form}, spacing::gap / 2);
    connect(m_languages, &QComboBox::activated, this, [this] { showLevel(m_levelId); });
    hide();
}

void TranslationFields::showLevel(const std::string& id)
{
    const bool isSameLevel = std::exchange(m_levelId, id) == id;
    const Project& project = m_document.project();
    const Localization& localization = *project.localization;
    const NumberedLevel* level = localization.languages.empty() ? nullptr : findLevel(project, id);
    setVisible(level != nullptr);
    if (level == nullptr)
        return;
    fillLanguageCombo(*m_languages, localization);
    const std::string language = m_languages->currentData().toString().toStdString();

    m_units.clear();
    for (const TextKey key : getTextKeys(level->entry->level))
        m_units.push_back({TranslationUnit::Kind::LevelText, id, key, level->number, 1,
                           getSourceText(level->entry->level, key),
                           resolveTranslation(localization, language, *level->entry, key)});
    for (const Chapter& chapter : project.campaign.chapters) {
        if (chapter.id == level->entry->placement.chapterId)
            m_units.push_back({TranslationUnit::Kind::ChapterName,
                               chapter.id,
                               {},
                               0,
                               0,
                               chapter.name,
                               resolveChapterName(localization, language, chapter)});
    }
    while (m_fields.size() < m_units.size())
        addField();

    TranslationGaps gaps;
    for (std::size_t index = 0; index < m_fields.size(); ++index) {
        m_form->setRowVisible(static_cast<int>(index), index < m_units.size());
        if (index >= m_units.size())
            continue;
        const TranslationUnit& unit = m_units[index];
        const auto [label, editor] = m_fields[index];
        const bool isChapter = unit.kind == TranslationUnit::Kind::ChapterName;
        gaps.addState(unit.translation.state);
        label->setText(isChapter ? tr("Chapter") : formatTextKey(unit.key));
        setAccessibleInfo(editor, QString("translation%1").arg(index), label->text(),
                          !isChapter && isGeneratedText(level->entry->level, unit.key)
                              ? tr("Generated text: every level that uses it shares this translation.")
                              : QString::fromStdString(unit.source));
        editor->setPlaceholderText(QString::fromStdString(unit.source));
        editor->findChild<QAction*>("confirmTranslation")
            ->setVisible(unit.translation.state == TranslationState::Outdated);
        // An emptied field may fall back to a shared phrase, which must not interrupt typing.
        const QString text = QString::fromStdString(unit.translation.text);
        if (editor->text() != text &&
            !(isSameLevel && editor->hasFocus() && editor->isModified() && editor->text().isEmpty())) {
            editor->setText(text);
            editor->setCursorPosition(0);
        }
    }
    m_state->setStatus(gaps.empty()
                           ? tr("Translated")
                           : formatTranslationState(gaps.outdatedCount > 0 ? TranslationState::Outdated
                                                                           : TranslationState::Missing),
                       gaps.empty() ? Tone::Good : Tone::Warn);
}

void TranslationFields::addField()
{
    const std::size_t index = m_fields.size();
    const Field field = m_fields.emplace_back(Field{makeLabel({}, TextRole::Caption), new QLineEdit});
    m_form->addRow(field.label, field.editor);
    auto* confirm = new QAction(makeIcon(Icon::Warning, Tone::Warn),
                                tr("The source text has changed. Click if the translation is still correct."),
                                field.editor);
    confirm->setObjectName("confirmTranslation");
    field.editor->addAction(confirm, QLineEdit::TrailingPosition);
    connect(confirm, &QAction::triggered, this,
            [this, index] { commitField(index, m_fields[index].editor->text()); });
    connect(field.editor, &QLineEdit::textEdited, this,
            [this, index](const QString& text) { commitField(index, text); });
    connect(field.editor, &QLineEdit::editingFinished, &m_document, &Document::endMerge);
}

void TranslationFields::commitField(std::size_t index, const QString& text)
{
    const QString language = m_languages->currentData().toString();
    m_document.editProject(
        tr("Translate text"),
        [&](Project& project) {
            translateUnit(project, language.toStdString(), m_units[index], text.toStdString());
        },
        QStringList{"translation", QString::fromStdString(m_levelId), language, QString::number(index)}.join(
            u' '));
}

} // namespace runegrid::inline ui
