#include "ui/dialogs/export/ExportDialog.h"

#include "model/project/ChapterEdits.h"
#include "model/project/EditedLevels.h"
#include "model/project/ProjectEdits.h"
#include "model/project/ReleaseDiff.h"
#include "model/project/SlotPlan.h"
#include "ui/dialogs/export/ExcludedChangesBanner.h"
#include "ui/dialogs/export/ExportFormatText.h"
#include "ui/dialogs/export/ExportOptionsPanel.h"
#include "ui/dialogs/export/ExportPreviewPane.h"
#include "ui/dialogs/export/ShippedChangesPanel.h"
#include "ui/dialogs/export/TranslationGapsBanner.h"
#include "ui/document/Document.h"
#include "ui/document/Navigator.h"
#include "ui/document/Prompts.h"
#include "ui/document/SentenceFormat.h"
#include "ui/graphics/export/ExportPresets.h"
#include "ui/graphics/export/ProjectExport.h"
#include "ui/style/Controls.h"
#include "ui/style/Layouts.h"
#include "ui/style/Preferences.h"
#include "ui/widgets/controls/Card.h"
#include "ui/widgets/controls/ProgressStrip.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFileInfo>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QRegularExpression>

namespace runegrid::inline ui {

ExportDialog::ExportDialog(Document& document, Navigator& navigator, ExportRequest request, QWidget* parent)
    : QDialog(parent),
      m_document(document),
      m_navigator(navigator),
      m_project(document.state().project),
      m_selection(std::move(request.selection)),
      m_projectPath(document.path()),
      m_projectName(document.displayName()),
      m_hasUncommittedChanges(document.hasScratchData()),
      m_name(makeLabel({}, TextRole::Title)),
      m_explanation(makeParagraph()),
      m_summary(makeLabel({}, TextRole::Muted)),
      m_options(new ExportOptionsPanel(m_projectPath.isEmpty() ? QString() : m_projectName,
                                       *m_project->localization)),
      m_preview(new ExportPreviewPane),
      m_excludedChangesBanner(new ExcludedChangesBanner(m_project)),
      m_translationGaps(new TranslationGapsBanner),
      m_unlockedEditsBanner(new Banner),
      m_banner(new Banner),
      m_progress(new ProgressStrip(m_exportJob)),
      m_exportButton(makePrimaryButton(tr("&Export…"))),
      m_changes(new ShippedChangesPanel),
      m_markShipped(new QCheckBox(tr("&Mark as shipped"))),
      m_savePreset(new QCheckBox(tr("Save as a p&reset")))
{
    setObjectName("exportDialog");
    setWindowTitle(tr("Export"));
    m_summary->setObjectName("exportSummary");
    m_unlockedEditsBanner->setObjectName("unlockedEdits");
    m_banner->setObjectName("exportFailure");
    m_progress->setText(tr("Checking and exporting"));
    setAccessibleInfo(m_exportButton, "exportButton", tr("Export"),
                      tr("Choose a file, check every level afresh, and write it"));
    setAccessibleInfo(m_markShipped, "markShipped", tr("Mark as shipped"),
                      tr("From now on, show which levels differ from this export"));
    setAccessibleInfo(m_savePreset, "savePreset", tr("Save as a preset"),
                      tr("Add this export to File › Export all. It needs a saved project, and all levels or "
                         "one whole chapter."));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(m_exportButton, QDialogButtonBox::AcceptRole);

    auto* heading = new QHBoxLayout;
    heading->addWidget(m_name, 1);
    heading->addWidget(buildScopeSelector());
    auto* details = new QVBoxLayout;
    details->setSpacing(spacing::gap);
    details->addLayout(heading);
    details->addWidget(m_explanation);
    details->addLayout(makeRow({{m_preview, 1}, m_changes}), 1);
    details->addWidget(m_options);
    auto* body = new QHBoxLayout;
    body->setSpacing(spacing::margin);
    body->addWidget(buildFormatList(request.format));
    body->addLayout(details, 1);
    auto* footer = new QHBoxLayout;
    footer->addWidget(m_summary, 1);
    footer->addWidget(m_progress, 2);
    footer->addWidget(m_savePreset);
    footer->addWidget(m_markShipped);
    footer->addWidget(buttons);
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(spacing::margin);
    layout->addLayout(body, 1);
    layout->addWidget(m_excludedChangesBanner);
    layout->addWidget(m_translationGaps);
    layout->addWidget(m_unlockedEditsBanner);
    layout->addWidget(m_banner);
    layout->addLayout(footer);
    // setDefault() only takes effect after the button has been added to the dialog.
    m_exportButton->setDefault(true);
    resize(980, 600);

    connect(m_formats, &QListWidget::currentRowChanged, this, &ExportDialog::refresh);
    connect(m_scope, &QComboBox::currentIndexChanged, this, &ExportDialog::refresh);
    connect(m_options, &ExportOptionsPanel::changed, this, &ExportDialog::refreshPreview);
    connect(m_preview, &ExportPreviewPane::availableSizeChanged, this, &ExportDialog::refreshPreview);
    connect(&m_exportJob, &Job::runningChanged, this, &ExportDialog::refresh);
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::startExport);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::rejected, &m_exportJob, &Job::cancel);
    m_formats->setFocus();
    refresh();
}

ExportDialog* ExportDialog::openModal(Document& document, Navigator& navigator, ExportRequest request,
                                      QWidget* parent)
{
    auto* dialog = new ExportDialog(document, navigator, std::move(request), parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
    return dialog;
}

QWidget* ExportDialog::buildFormatList(ExportFormat initialFormat)
{
    m_formats = new QListWidget;
    setAccessibleInfo(m_formats, "exportFormats", tr("Format"), tr("The kind of file to write"));
    for (const ExportFormat format : enumValues<ExportFormat>()) {
        auto* item = new QListWidgetItem(getFormatText(format).name, m_formats);
        item->setToolTip(makePlainToolTip(getFormatText(format).explanation));
        item->setSizeHint({0, 2 * fontMetrics().height() + spacing::gap / 2});
    }
    m_formats->setFixedWidth(fontMetrics().averageCharWidth() * 20);
    m_formats->setCurrentRow(static_cast<int>(initialFormat));
    m_formats->setFrameShape(QFrame::NoFrame);
    auto* card = new Card(tr("Format"));
    card->body()->addWidget(m_formats);
    return card;
}

QWidget* ExportDialog::buildScopeSelector()
{
    m_scope = new QComboBox;
    setAccessibleInfo(m_scope, "exportScope", tr("Levels"), tr("Which levels to export"));
    // The data of a chapter's item is its ID.
    m_scope->addItem(tr("All levels"));
    if (!m_selection.empty()) {
        m_scope->addItem(m_selection.size() == 1 ? tr("Level %1").arg(m_selection.front().number)
                                                 : tr("%1 selected").arg(m_selection.size()));
        m_scope->setCurrentIndex(1);
    }
    for (const Chapter& chapter : m_project->campaign.chapters) {
        const std::span<const NumberedLevel> levels = getChapterLevels(*m_project, chapter.id);
        if (!levels.empty() && levels.size() < m_project->levels.size())
            m_scope->addItem(tr("Chapter: %1").arg(QString::fromStdString(chapter.name)),
                             QString::fromStdString(chapter.id));
    }
    m_scope->setMaximumWidth(fontMetrics().averageCharWidth() * 40);
    return m_scope;
}

ExportOptions ExportDialog::options() const
{
    return m_options->getOptions(static_cast<ExportFormat>(m_formats->currentRow()));
}

std::vector<NumberedLevel> ExportDialog::selectedLevels() const
{
    if (!m_scope->currentData().isValid())
        return m_scope->currentIndex() == 0 ? m_project->levels : m_selection;
    const std::span<const NumberedLevel> levels =
        getChapterLevels(*m_project, m_scope->currentData().toString().toStdString());
    return {levels.begin(), levels.end()};
}

QString ExportDialog::suggestedPath() const
{
    const ExportFormat format = options().format;
    QString name = m_projectName;
    if (!needsLevels(format) || format == ExportFormat::Overrides)
        name += '-' + QString::fromUtf8(enumToString(format));
    else if (const Chapter* chapter =
                 findChapter(m_project->campaign, m_scope->currentData().toString().toStdString()))
        name +=
            '-' + QString::fromStdString(chapter->name).replace(QRegularExpression(R"([^\p{L}\p{N}]+)"), "-");
    else if (selectedLevels().size() == 1)
        name += '-' + QString::number(selectedLevels().front().number);
    if (const std::string language = options().language; !language.empty())
        name += '-' + QString::fromStdString(language);
    name += getFileSuffix(format);
    return m_projectPath.isEmpty() ? name : QFileInfo(m_projectPath).dir().filePath(name);
}

std::optional<std::string> ExportDialog::findPresetChapter() const
{
    if (m_scope->currentIndex() == 0 || m_scope->currentData().isValid())
        return m_scope->currentData().toString().toStdString();
    const std::string& chapterId = m_selection.front().entry->placement.chapterId;
    return std::ranges::equal(m_selection, getChapterLevels(*m_project, chapterId)) ? std::optional(chapterId)
                                                                                    : std::nullopt;
}

void ExportDialog::refresh()
{
    const ExportFormat format = options().format;
    const bool isIdle = !m_exportJob.isRunning();
    std::vector<NumberedLevel> exportedLevels = selectLevelsForExport(format, selectedLevels());
    const std::size_t count = exportedLevels.size();
    const bool canShip = isOptionApplicable("mark-shipped", format);
    m_changes->showChanges(m_project, canShip ? exportedLevels : std::vector<NumberedLevel>());
    m_markShipped->setVisible(canShip);
    m_markShipped->setEnabled(isIdle);
    m_savePreset->setEnabled(isIdle && !m_projectPath.isEmpty() && findPresetChapter());
    m_excludedChangesBanner->setExportedLevels(std::move(exportedLevels), m_hasUncommittedChanges &&
                                                                              needsLevels(format) &&
                                                                              m_scope->currentIndex() == 0);
    m_name->setText(getFormatText(format).name);
    m_explanation->setText(getFormatText(format).explanation);
    m_summary->setText(formatExportSummary(format, count));
    m_summary->setVisible(isIdle);
    m_scope->setVisible(m_scope->count() > 1 && format != ExportFormat::Runes);
    m_options->showOptionsForFormat(format, count);
    for (QWidget* control : std::initializer_list<QWidget*>{m_formats, m_scope, m_options})
        control->setEnabled(isIdle);
    m_exportButton->setEnabled(isIdle && (count > 0 || !needsLevels(format)));
    m_banner->hide();
    showUnlockedEdits();
    refreshPreview();
}

void ExportDialog::showUnlockedEdits()
{
    const bool isShown = options().format == ExportFormat::Overrides && !m_exportJob.isRunning();
    const std::vector<NumberedLevel> edits =
        isShown ? findUnlockedEdits(selectedLevels()) : std::vector<NumberedLevel>();
    if (edits.empty()) {
        m_unlockedEditsBanner->hide();
        return;
    }
    LevelIds ids;
    for (const NumberedLevel& level : edits)
        ids.insert(level.entry->id);
    const auto lockEdits = [this, ids] {
        m_document.editProject(tr("Lock edited levels"),
                               [&](Project& project) { lockLevels(project, ids, true); });
        m_project = m_document.state().project;
        for (NumberedLevel& level : m_selection) {
            if (const NumberedLevel* locked =
                    ids.contains(level.entry->id) ? findLevel(*m_project, level.entry->id) : nullptr)
                level = *locked;
        }
        refresh();
    };
    m_unlockedEditsBanner->showMessage(formatAsSentence(formatUnlockedEdits(edits)), Tone::Warn);
    m_unlockedEditsBanner->addButton(trPlural("Lock it", "Lock them", std::ssize(edits)), lockEdits)
        ->setObjectName("lockEdits");
}

void ExportDialog::refreshPreview()
{
    m_translationGaps->refresh([levels = selectedLevels(), project = m_project, options = options()] {
        return formatExportTranslationWarning(*project, levels, options);
    });
    m_previewJob.start(
        [levels = selectedLevels(), project = m_project, options = options(),
         availableSize = m_preview->availableSize()](const JobContext&) {
            return previewProjectExport(*project, levels, options, availableSize);
        },
        [this](const ExportPreview& preview) { m_preview->setPreview(preview); });
}

void ExportDialog::startExport()
{
    const QString path = m_navigator.prompts().getSaveFilePath(
        tr("Export"), preferences::getExportPath(suggestedPath()), getFileFilter(options().format));
    if (path.isEmpty())
        return;
    m_exportJob.start(
        [levels = selectedLevels(), project = m_project, options = options(),
         path](const JobContext& context) { return exportProject(*project, levels, options, path, context); },
        [this, path](const ExportOutcome& outcome) { finishExport(outcome, path); });
}

void ExportDialog::recordExport(const QString& path)
{
    const ExportOptions exportOptions = options();
    if (m_markShipped->isChecked() && isOptionApplicable("mark-shipped", exportOptions.format)) {
        Project shippedProject = *m_project;
        markShipped(shippedProject, selectLevelsForExport(exportOptions.format, selectedLevels()),
                    QFileInfo(path).fileName().toStdString());
        m_document.editProject(tr("Mark as shipped"),
                               [&](Project& project) { project.shipped = shippedProject.shipped; });
    }
    if (const std::optional<std::string> chapterId = findPresetChapter();
        chapterId && m_savePreset->isChecked()) {
        const Result<> saved = m_document.tryEditProject(tr("Save an export preset"), [&](Project& project) {
            return saveExportPreset(project, m_projectPath, exportOptions, *chapterId, path);
        });
        if (!saved)
            m_navigator.prompts().showError(tr("Exported, but not saved as a preset"),
                                            formatAsSentence(saved.error().message));
    }
}

void ExportDialog::finishExport(const ExportOutcome& outcome, const QString& path)
{
    if (outcome.status == ExportOutcome::Status::Written) {
        // All untitled projects have the same suggested path, so do not store a path for them.
        if (!m_projectPath.isEmpty())
            preferences::setExportPath(suggestedPath(), path);
        recordExport(path);
        m_navigator.showStatus(tr("Exported %1").arg(QDir::toNativeSeparators(path)));
        if (!outcome.warning.empty())
            m_navigator.prompts().showError(tr("Exported with a warning"), formatAsSentence(outcome.warning));
        accept();
        return;
    }
    QStringList lines = QString::fromStdString(outcome.message).split(u'\n');
    for (QString& line : lines)
        line = formatAsSentence(line.toStdString());
    m_banner->showMessage(lines.join(u'\n'), Tone::Bad);
    if (!outcome.problems.empty() && findLevel(*m_project, outcome.problems.front().id)) {
        const LevelValidationError& firstProblem = outcome.problems.front();
        m_banner->addButton(tr("Open level %1").arg(firstProblem.number), [this, id = firstProblem.id] {
            reject();
            m_navigator.openProjectLevel(id);
        });
    }
}

} // namespace runegrid::inline ui
