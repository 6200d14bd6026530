#include "ui/dialogs/shipping/ArtworkDialog.h"

#include "model/groups/GroupCatalog.h"
#include "model/project/ArtworkEdits.h"
#include "model/puzzle/RuneNames.h"
#include "ui/dialogs/shipping/BoardColorsPanel.h"
#include "ui/dialogs/shipping/DialogButton.h"
#include "ui/dialogs/shipping/RuneChecklist.h"
#include "ui/document/Document.h"
#include "ui/document/Navigator.h"
#include "ui/document/SentenceFormat.h"
#include "ui/graphics/render/RuneImport.h"
#include "ui/graphics/render/RuneSimilarity.h"
#include "ui/style/Layouts.h"
#include "ui/widgets/board/BoardWidget.h"
#include "ui/widgets/controls/Banner.h"
#include "ui/widgets/controls/Card.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>

#include <algorithm>
#include <set>

namespace runegrid::inline ui {

ArtworkDialog::ArtworkDialog(Document& document, Navigator& navigator, QWidget* parent)
    : DocumentDialog(document, navigator, parent),
      m_initialProject(document.state().project),
      m_scopeList(new QListWidget),
      m_sets(new QComboBox),
      m_runes(new RuneChecklist),
      m_monochrome(new QCheckBox(tr("Draw in the board's rune c&olours"))),
      m_choiceText(makeParagraph({}, TextRole::Caption)),
      m_preview(new BoardWidget),
      m_summary(makeLabel({}, TextRole::Muted)),
      m_errorBanner(new Banner),
      m_warningBanner(new Banner)
{
    setObjectName("artworkDialog");
    setWindowTitle(tr("Runes and colours"));
    setAccessibleInfo(
        m_scopeList, "runeScopes", tr("Levels"),
        tr("A chapter's runes come before a group's, and a group's before those of all levels"));
    m_scopeList->setFrameShape(QFrame::NoFrame);
    m_scopeList->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_summary->setObjectName("artworkSummary");
    m_errorBanner->setObjectName("artworkFailure");
    m_warningBanner->setObjectName("artworkWarnings");
    m_preview->setInteractive(false);
    m_preview->setAccessibleName(tr("A board with these runes"));

    auto* scopesCard = new Card(tr("Runes for"));
    scopesCard->body()->addWidget(m_scopeList);
    scopesCard->setFixedWidth(220);
    auto* previewCard = new Card(tr("Board"));
    previewCard->body()->addWidget(m_preview, 1);
    previewCard->body()->addWidget(new BoardColorsPanel(document));
    previewCard->setFixedWidth(270);
    installBody(makeColumn({{makeRow({scopesCard, {buildRunesCard(), 1}, previewCard}, spacing::margin), 1},
                            m_errorBanner,
                            m_warningBanner},
                           spacing::gap),
                makeRow({m_summary}));
    resize(1080, 620);

    connect(&document, &Document::projectChanged, this, &ArtworkDialog::refresh);
    connect(m_scopeList, &QListWidget::currentRowChanged, this, &ArtworkDialog::refresh);
    refresh();
}

QWidget* ArtworkDialog::buildRunesCard()
{
    setAccessibleInfo(m_sets, "runeSets", tr("Rune set"), tr("The set whose runes are listed"));
    setAccessibleInfo(m_monochrome, "monochromeRunes", tr("Draw in the board's rune colours"),
                      tr("Use only the shape of each image, so that it shows on light and dark boards"));
    m_sets->setMinimumWidth(140);
    QPushButton* importButton = makeDialogButton(
        "importRunes", tr("&Import…"),
        tr("Import SVG or PNG files. Each rune is named after its file, and the set after their directory."),
        [this] {
            importRunes(
                navigator().prompts().getOpenFilePaths(tr("Import runes"), tr("Images (*.svg *.png)")));
        });
    m_remove = makeDialogButton("removeRunes", tr("&Remove"),
                                tr("Remove the selected runes from the project"), [this] {
                                    document().editProject(tr("Remove runes"), [&](Project& project) {
                                        removeRunes(project, m_runes->getSelectedSymbols());
                                    });
                                });
    QPushButton* useAll =
        makeDialogButton("useRuneSet", tr("Use this &set"), tr("Choose all the listed runes"),
                         [this] { chooseSymbols(getShownSymbols()); });
    QPushButton* clear = makeDialogButton("clearRunes", tr("C&lear"), tr("Choose no runes here"),
                                          [this] { chooseSymbols({}); });
    auto* card = new Card;
    card->body()->addLayout(makeRow({{m_sets, 1}, importButton, m_remove}));
    card->body()->addWidget(m_runes, 1);
    card->body()->addWidget(m_choiceText);
    card->body()->addLayout(makeRow({useAll, clear, stretchItem, m_monochrome}));

    connect(m_sets, &QComboBox::activated, this, &ArtworkDialog::refresh);
    connect(m_runes, &QListWidget::itemSelectionChanged, this,
            [this] { m_remove->setEnabled(getShownSet() && !m_runes->selectedItems().isEmpty()); });
    connect(m_runes, &RuneChecklist::runeToggled, this, [this](const std::string& symbol, bool isChecked) {
        std::vector<std::string> symbols = getSelectedChoice().symbols;
        if (!isChecked)
            std::erase(symbols, symbol);
        else if (std::ranges::count(symbols, symbol) == 0)
            symbols.push_back(symbol);
        chooseSymbols(std::move(symbols));
    });
    connect(m_runes, &RuneChecklist::runeRenamed, this,
            [this](const std::string& oldName, const std::string& newName) {
                showResult(document().tryEditProject(tr("Rename a rune"), [&](Project& project) {
                    return renameRune(project, oldName, newName);
                }));
            });
    connect(m_monochrome, &QCheckBox::clicked, this, [this](bool isChecked) {
        document().editProject(tr("Change rune colours"), [&](Project& project) {
            project.artwork = project.artwork.withEdit(
                [&](Artwork& artwork) { artwork.runeSets[m_sets->currentIndex()].isMonochrome = isChecked; });
        });
    });
    return card;
}

const RuneSet* ArtworkDialog::getShownSet() const
{
    const std::vector<RuneSet>& runeSets = document().project().artwork->runeSets;
    return static_cast<std::size_t>(m_sets->currentIndex()) < runeSets.size()
               ? &runeSets[m_sets->currentIndex()]
               : nullptr;
}

std::vector<std::string> ArtworkDialog::getShownSymbols() const
{
    const RuneSet* runeSet = getShownSet();
    return runeSet ? getRuneSetSymbols(*runeSet)
                   : std::vector<std::string>(runeNames.begin(), runeNames.end());
}

RuneChoice ArtworkDialog::getSelectedChoice() const
{
    return m_scopes[std::max(m_scopeList->currentRow(), 0)];
}

void ArtworkDialog::refresh()
{
    const Immutable<Artwork> artwork = document().project().artwork;
    refreshScopes();
    const QString shownName = m_sets->currentText();
    m_sets->clear();
    for (const RuneSet& runeSet : artwork->runeSets)
        m_sets->addItem(QString::fromStdString(runeSet.name));
    m_sets->addItem(tr("Built-in runes"));
    m_sets->setCurrentIndex(std::max(m_sets->findText(shownName), 0));

    const RuneSet* runeSet = getShownSet();
    const std::vector<std::string> chosenSymbols = getSelectedChoice().symbols;
    m_runes->showRunes(getShownSymbols(), chosenSymbols, runeSet != nullptr);
    m_monochrome->setVisible(runeSet != nullptr);
    m_monochrome->setChecked(runeSet != nullptr && runeSet->isMonochrome);
    m_remove->setEnabled(runeSet != nullptr && !m_runes->selectedItems().isEmpty());
    m_choiceText->setText(chosenSymbols.empty()
                              ? tr("Tick the runes for these levels. Each board takes as many as it needs, "
                                   "in the order ticked.")
                              : tr("In order: %1. A board takes as many as it needs.")
                                    .arg(QString::fromStdString(formatList(chosenSymbols))));
    refreshPreview();

    m_warningsJob.start([artwork](const JobContext&) { return findArtworkWarnings(*artwork); },
                        [this](const std::vector<std::string>& warnings) {
                            constexpr std::size_t maxShownCount = 3;
                            QStringList lines;
                            for (std::size_t index = 0; index < std::min(warnings.size(), maxShownCount);
                                 ++index)
                                lines << formatAsSentence(warnings[index]);
                            if (warnings.size() > maxShownCount)
                                lines << trPlural("There is %n more warning.", "There are %n more warnings.",
                                                  static_cast<std::int64_t>(warnings.size() - maxShownCount));
                            m_warningBanner->showMessage(lines.join(u'\n'), Tone::Warn);
                        });
}

void ArtworkDialog::refreshScopes()
{
    const Project& project = document().project();
    m_scopes = {{RuneScope::Project, {}, {}}};
    QStringList names{tr("All levels")};
    for (const Chapter& chapter : project.campaign.chapters) {
        m_scopes.push_back({RuneScope::Chapter, chapter.id, {}});
        names << tr("Chapter: %1").arg(QString::fromStdString(chapter.name));
    }
    std::set<std::pair<int, std::string>> groups;
    for (const NumberedLevel& level : project.levels) {
        if (const Result<const Group*> group = findGroup(level.entry->level.recipe.group))
            groups.emplace((*group)->order(), (*group)->name);
    }
    for (const auto& [order, name] : groups) {
        m_scopes.push_back({RuneScope::Group, name, {}});
        names << tr("Group: %1").arg(QString::fromStdString(name));
    }

    const QSignalBlocker blocker(m_scopeList);
    if (m_scopeList->count() != names.size()) {
        m_scopeList->clear();
        m_scopeList->addItems(names);
        m_scopeList->setCurrentRow(0);
    }
    for (int row = 0; row < names.size(); ++row) {
        RuneChoice& choice = m_scopes[row];
        choice.symbols = getChosenSymbols(*project.artwork, choice.scope, choice.target);
        m_scopeList->item(row)->setText(
            choice.symbols.empty() ? names[row]
                                   : tr("%1 (%2)").arg(names[row], QString::number(choice.symbols.size())));
        m_scopeList->item(row)->setFont(
            getRoleFont(choice.symbols.empty() ? TextRole::Body : TextRole::Heading));
    }
}

void ArtworkDialog::refreshPreview()
{
    const Project& project = document().project();
    const RuneChoice choice = getSelectedChoice();
    const NumberedLevel* sample = nullptr;
    int lockedCount = 0;
    int changedCount = 0;
    for (std::size_t index = 0; index < project.levels.size(); ++index) {
        const ProjectLevel& entry = *project.levels[index].entry;
        if (index < m_initialProject->levels.size() &&
            m_initialProject->levels[index].entry->level.customRuneNames != entry.level.customRuneNames)
            ++changedCount;
        if (!isInRuneScope(entry, choice))
            continue;
        lockedCount += entry.locked ? 1 : 0;
        if (sample == nullptr || (sample->entry->locked && !entry.locked))
            sample = &project.levels[index];
    }

    BoardScene scene;
    if (sample != nullptr) {
        // One row is filled in, to show the player's runes.
        const Board& board = sample->entry->level.board;
        scene = BoardScene::fromLevel(sample->entry->level);
        scene.fillCells(CellSet::makeRowAndColumn(1, board.order()) - board.clues, board.solution,
                        CellStyle::Entered);
    }
    m_preview->setScene(std::move(scene));
    QStringList sentences;
    if (changedCount > 0)
        sentences << trPlural("%n board has other runes now, which resets its saved progress.",
                              "%n boards have other runes now, which resets their saved progress.",
                              changedCount);
    if (lockedCount > 0)
        sentences << trPlural("%n locked level keeps its runes.", "%n locked levels keep their runes.",
                              lockedCount);
    m_summary->setText(sentences.join(u' '));
}

void ArtworkDialog::importRunes(const QStringList& paths)
{
    if (paths.isEmpty())
        return;
    m_importJob.start([paths](const JobContext&) { return loadRuneSet(paths); },
                      [this](const Result<RuneSet>& runeSet) {
                          if (!runeSet)
                              return showResult(runeSet.error());
                          const Result<> added =
                              document().tryEditProject(tr("Import runes"), [&](Project& project) {
                                  return addRuneSet(project, *runeSet);
                              });
                          m_sets->setCurrentText(QString::fromStdString(runeSet->name));
                          showResult(added);
                      });
}

void ArtworkDialog::chooseSymbols(std::vector<std::string> symbols)
{
    RuneChoice choice = getSelectedChoice();
    choice.symbols = std::move(symbols);
    document().editProject(tr("Choose runes"), [&](Project& project) { setRuneChoice(project, choice); });
}

void ArtworkDialog::showResult(const Result<>& result)
{
    if (result)
        m_errorBanner->hide();
    else
        m_errorBanner->showMessage(formatAsSentence(result.error().message), Tone::Bad);
    refresh();
}

} // namespace runegrid::inline ui
