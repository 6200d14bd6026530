#include "ui/dialogs/import/ImportDialog.h"

#include "generator/draft/Analysis.h"
#include "generator/draft/ImportPreview.h"
#include "generator/text/Narration.h"
#include "model/io/Files.h"
#include "ui/document/Prompts.h"
#include "ui/document/SentenceFormat.h"
#include "ui/graphics/render/Runes.h"
#include "ui/style/Controls.h"
#include "ui/widgets/board/BoardWidget.h"
#include "ui/widgets/controls/Badge.h"
#include "ui/widgets/controls/Banner.h"
#include "ui/widgets/controls/Card.h"
#include "ui/widgets/controls/EmptyState.h"
#include "ui/widgets/controls/ProgressStrip.h"
#include "ui/widgets/groups/RuneStrip.h"

#include <QDialogButtonBox>
#include <QDropEvent>
#include <QFileInfo>
#include <QFontDatabase>
#include <QFormLayout>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QStackedWidget>
#include <algorithm>

namespace runegrid::inline ui {
namespace {

constexpr std::size_t maxEditableFileSize = 16 << 10;

QString getDroppedPath(const QDropEvent& event)
{
    return event.mimeData()->urls().value(0).toLocalFile();
}

BoardScene makeImportScene(const ImportPreview& preview)
{
    const ImportedBoard& board = preview.board;
    const ImportAnalysis& analysis = preview.analysis;
    const Verdict& verdict = analysis.verdict;
    BoardScene scene = BoardScene::fromGrid(board.puzzle, board.rules);
    scene.runes = preview.runes;
    if (verdict.solution)
        scene.fillCells(verdict.solution->findDifferingCells(board.puzzle), *verdict.solution,
                        CellStyle::Solution);
    if (verdict.secondSolution) {
        for (const Cell cell : verdict.secondSolution->findDifferingCells(*verdict.solution)) {
            scene.at(cell).alternativeValue = verdict.secondSolution->at(cell);
            scene.at(cell).tint = Tint::fromTone(Tone::Warn);
        }
    }
    scene.outlineCells(verdict.disambiguatingClues, Tone::Accent);
    scene.outlineCells(verdict.conflictCells | analysis.violationCells, Tone::Bad);
    return scene;
}

} // namespace

struct ImportDialog::Preview {
    int boardCount = 0;
    ImportPreview stored;
};

ImportDialog::ImportDialog(Prompts& prompts, QWidget* parent)
    : QDialog(parent),
      m_prompts(prompts),
      m_editor(new QPlainTextEdit),
      m_rules(new EnumCombo<Rules>(tr("From the layout"))),
      m_headers(new QComboBox),
      m_order(new QSpinBox),
      m_boardNumber(new QSpinBox),
      m_pages(new QStackedWidget),
      m_emptyState(new EmptyState(Icon::Import, {}, {})),
      m_board(new BoardWidget),
      m_legend(new RuneStrip),
      m_verdict(new Badge),
      m_summary(makeParagraph({}, TextRole::Heading)),
      m_details(makeParagraph()),
      m_warning(new Banner),
      m_importButton(makePrimaryButton(tr("&Import")))
{
    setWindowTitle(tr("Import a board"));
    setAcceptDrops(true);
    resize(980, 620);
    setAccessibleInfo(m_importButton, "importAccept", tr("Import"),
                      tr("Open this board in the Level workspace"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(m_importButton, QDialogButtonBox::AcceptRole);
    auto* layout = new QGridLayout(this);
    layout->setSpacing(spacing::margin);
    layout->addWidget(buildSourcePanel(), 0, 0);
    layout->addWidget(buildPreviewPanel(), 0, 1);
    layout->addWidget(buttons, 1, 0, 1, 2);
    layout->setColumnStretch(0, 2);
    layout->setColumnStretch(1, 3);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_editor, &QPlainTextEdit::textChanged, this, [this] {
        m_largeFileContents.reset();
        m_editor->setPlaceholderText(tr("Paste or type here, or drop a file"));
        refresh();
    });
    for (QComboBox* combo : {static_cast<QComboBox*>(m_rules), m_headers})
        connect(combo, &QComboBox::currentIndexChanged, this, &ImportDialog::refresh);
    for (QSpinBox* spin : {m_order, m_boardNumber})
        connect(spin, &QSpinBox::valueChanged, this, &ImportDialog::refresh);
    setText({});
    m_editor->setFocus();
}

QWidget* ImportDialog::buildSourcePanel()
{
    setAccessibleInfo(
        m_editor, "importText", tr("Grid or game IDs"),
        tr("Cells may be separated by commas, semicolons, tabs or spaces. A blank is empty, a dot or an "
           "underscore."));
    m_editor->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_editor->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_editor->setTabChangesFocus(true);
    m_editor->setTabStopDistance(m_editor->fontMetrics().horizontalAdvance("0000"));
    m_editor->setAcceptDrops(false);
    setAccessibleInfo(
        m_rules, "importRules", tr("Rules"),
        tr("Unless you choose, a grid without headers is read under latin rules, and one with headers "
           "or a game ID under group rules."));
    for (const Rules rules : enumValues<Rules>())
        m_rules->setExplanation(rules, makePlainToolTip(QString::fromStdString(explainRules(rules))));
    setAccessibleInfo(
        m_headers, "importHeaders", tr("Headers"),
        tr("Whether the first row and column are headers. Only an ambiguous layout needs this."));
    m_headers->addItems({tr("From the layout"), tr("Yes"), tr("No")});
    setAccessibleInfo(m_order, "importOrder", tr("Order"),
                      tr("The number of rows, without headers. Only an ambiguous layout needs this."));
    m_order->setRange(minOrder - 1, maxOrder);
    m_order->setSpecialValueText(tr("From the layout"));

    auto* openButton = new QPushButton(makeIcon(Icon::Open), tr("&Open file…"));
    setAccessibleInfo(openButton, "importOpen", tr("Open file"),
                      tr("A text file, or a spreadsheet saved as CSV"));
    openButton->setAutoDefault(false);
    connect(openButton, &QPushButton::clicked, this, [this] {
        const QString path = m_prompts.getOpenFilePath(
            tr("Import a board"),
            tr("Grids and game IDs (*.txt *.csv *.tsv *.md *.tex *.sav);;All files (*)"));
        if (!path.isEmpty())
            openFile(path);
    });

    auto* card = new Card(tr("Grid or game IDs"));
    card->addHeaderWidget(openButton);
    card->body()->addWidget(m_editor, 1);
    QFormLayout* form = card->addForm();
    form->addRow(tr("&Rules"), m_rules);
    form->addRow(tr("&Headers"), m_headers);
    form->addRow(tr("Or&der"), m_order);
    return card;
}

QWidget* ImportDialog::buildPreviewPanel()
{
    setAccessibleInfo(m_boardNumber, "importBoardNumber", tr("Which board"),
                      tr("The text holds several game IDs; this one is imported."));
    m_boardNumber->setRange(1, 1);
    m_boardNumber->setPrefix(tr("Board "));
    setAccessibleInfo(m_legend, "importLegend", tr("Symbols"),
                      tr("The rune that each of your symbols becomes"));
    m_board->setAccessibleName(tr("Preview"));
    m_board->setLineNumbers(BoardWidget::LineNumbers::Shown);
    auto* searchProgress = new ProgressStrip(m_longSearchJob);
    searchProgress->setObjectName("importLongSearch");
    searchProgress->setText(tr("Still searching"));
    connect(this, &QDialog::finished, &m_longSearchJob, &Job::cancel);
    m_summary->setObjectName("importSummary");
    m_details->setObjectName("importDetails");

    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->addWidget(m_board, 1);
    column->addWidget(m_legend);
    column->addWidget(m_summary);
    column->addWidget(m_details);
    column->addWidget(searchProgress);
    column->addWidget(m_warning);
    m_pages->addWidget(m_emptyState);
    m_pages->addWidget(page);

    auto* card = new Card(tr("Preview"));
    card->addHeaderWidget(m_boardNumber);
    card->addHeaderWidget(m_verdict);
    card->body()->addWidget(m_pages);
    return card;
}

void ImportDialog::setText(const QString& text)
{
    m_editor->setPlainText(text);
}

void ImportDialog::openFile(const QString& path)
{
    m_readJob.start(
        [path](const JobContext&) -> Result<std::string> {
            const Result<std::string> bytes = readFile(path);
            return bytes ? decodeText(*bytes) : bytes;
        },
        [this, path](Result<std::string> text) {
            if (text)
                setFileContents(path, *std::move(text));
            else
                m_prompts.showError(tr("The file could not be read"),
                                    QString::fromStdString(text.error().message));
        });
}

void ImportDialog::setFileContents(const QString& path, std::string bytes)
{
    const bool isTooLarge = bytes.size() > maxEditableFileSize;
    setText(isTooLarge ? QString() : QString::fromStdString(bytes));
    if (isTooLarge) {
        m_largeFileContents = std::make_shared<const std::string>(std::move(bytes));
        m_editor->setPlaceholderText(
            tr("%1 is too long to show here. Type to replace it.").arg(QFileInfo(path).fileName()));
        refresh();
    }
}

void ImportDialog::dragEnterEvent(QDragEnterEvent* event)
{
    if (!getDroppedPath(*event).isEmpty())
        event->acceptProposedAction();
}

void ImportDialog::dropEvent(QDropEvent* event)
{
    openFile(getDroppedPath(*event));
}

void ImportDialog::refresh()
{
    m_importButton->setEnabled(false);
    m_longSearchJob.cancel();
    if (!m_largeFileContents && m_editor->toPlainText().trimmed().isEmpty()) {
        m_previewJob.cancel();
        showPlaceholder(tr("Nothing to import yet"),
                        tr("Paste cells from a spreadsheet, type a grid with a dot "
                           "for each blank, or paste a game ID such as %1.")
                            .arg("4i:1_2b2j3"));
        return;
    }
    startPreview(m_previewJob);
}

void ImportDialog::startPreview(Job& job)
{
    const bool isLongSearch = &job == &m_longSearchJob;
    ImportOptions options{m_rules->optionalValue(), {}};
    if (m_headers->currentIndex() > 0)
        options.layout.headers = m_headers->currentIndex() == 1;
    if (m_order->value() >= minOrder)
        options.layout.order = m_order->value();

    job.start(
        [text = m_largeFileContents
                    ? m_largeFileContents
                    : std::make_shared<const std::string>(m_editor->toPlainText().toStdString()),
         options, isLongSearch,
         requestedBoardNumber = m_boardNumber->value()](const JobContext& context) -> Result<Preview> {
            const Result<std::vector<ImportedBoard>> boards = importBoards(*text, options, context.stop);
            if (!boards)
                return boards.error();
            const int boardCount = static_cast<int>(boards->size());
            ImportedBoard board = (*boards)[std::min(requestedBoardNumber, boardCount) - 1];
            board.warning = boards->front().warning;
            return Preview{boardCount, previewImport(board, isLongSearch, context.stop)};
        },
        [this, isLongSearch](const Result<Preview>& preview) {
            if (!preview) {
                showPlaceholder(tr("This cannot be read yet"), formatAsSentence(preview.error().message));
                return;
            }
            showPreview(*preview);
            if (!isLongSearch && isVisible() &&
                canSearchLonger(preview->stored.analysis.verdict, preview->stored.board.rules))
                startPreview(m_longSearchJob);
        });
}

void ImportDialog::showPreview(const Preview& preview)
{
    const auto& [boardCount, stored] = preview;
    const ImportedBoard& board = stored.board;
    const ImportAnalysis& analysis = stored.analysis;
    const QSignalBlocker signalBlocker(m_boardNumber);
    m_boardNumber->setMaximum(boardCount);
    m_boardNumber->setSuffix(tr(" of %1").arg(boardCount));
    m_boardNumber->setVisible(boardCount > 1);

    m_board->setScene(makeImportScene(stored));
    std::vector<RuneStrip::Key> keys;
    for (int value = 0; value < board.puzzle.order(); ++value) {
        const int rune = m_board->scene().runes[value];
        const QString symbol = QString::fromStdString(board.symbols[value]);
        keys.push_back({rune, symbol,
                        tr("%1 becomes %2")
                            .arg(symbol, QString::fromStdString(getRuneLabel(rune, getWindowLettering())))});
    }
    std::ranges::sort(keys, {}, &RuneStrip::Key::rune);
    m_legend->setKeys(keys);

    const bool isInvalid =
        !analysis.violationMessage.empty() || analysis.verdict.kind == Verdict::Kind::Contradictory;
    m_verdict->setStatus(analysis.violationMessage.empty()
                             ? QString::fromStdString(formatVerdictHeadline(analysis.verdict))
                             : tr("Not a group"),
                         analysis.isLevel() ? Tone::Good
                         : isInvalid        ? Tone::Bad
                                            : Tone::Warn);
    QStringList summary{tr("Order %1").arg(board.puzzle.order()),
                        formatClueCount(board.puzzle.filledCells().size()),
                        tr("%1 rules").arg(formatEnumLabel(enumToString(board.rules)))};
    if (const Group* group = analysis.group)
        summary.prepend(QString::fromStdString(group->name + " (" + group->family + ")"));
    m_summary->setText(summary.join(" · "));
    QStringList details{QString::fromStdString(narrateImportAnalysis(board, analysis))};
    if (board.warning.empty())
        m_warning->hide();
    else
        m_warning->showMessage(formatAsSentence(board.warning), Tone::Warn);
    if (stored.hasReorderedRows)
        details << tr("Its rows are shown reordered to match its columns, as they will be stored. That does "
                      "not change the puzzle.");
    m_details->setText(details.join(' '));

    m_draft = stored.draft;
    m_pages->setCurrentIndex(1);
    m_importButton->setEnabled(true);
}

void ImportDialog::showPlaceholder(const QString& title, const QString& text)
{
    m_emptyState->setMessage(title, text);
    m_verdict->setStatus({}, Tone::Neutral);
    m_boardNumber->hide();
    m_pages->setCurrentWidget(m_emptyState);
}

} // namespace runegrid::inline ui
