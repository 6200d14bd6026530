#include "ui/dialogs/export/ExportPresetsDialog.h"

#include "model/project/ReleaseDiff.h"
#include "ui/dialogs/export/ExportFormatText.h"
#include "ui/dialogs/export/ShippedChangesPanel.h"
#include "ui/dialogs/export/TranslationGapsBanner.h"
#include "ui/dialogs/shipping/DialogButton.h"
#include "ui/document/Document.h"
#include "ui/document/SentenceFormat.h"
#include "ui/style/Layouts.h"
#include "ui/widgets/controls/Banner.h"
#include "ui/widgets/controls/Card.h"
#include "ui/widgets/controls/EmptyState.h"
#include "ui/widgets/controls/ProgressStrip.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QHeaderView>
#include <QStackedLayout>
#include <QTreeWidget>

namespace runegrid::inline ui {
namespace {

QString formatPresetOptions(const Project& project, const ExportPreset& preset)
{
    QStringList parts;
    for (const auto& [name, value] : preset.options) {
        const Result<ExportFormat> format = parseEnum<ExportFormat>(value);
        const Result<const Chapter*> chapter = findPresetChapter(project.campaign, value);
        if (name == "format" && format)
            parts.prepend(getFormatText(*format).name);
        else
            parts << QString::fromStdString(
                formatPattern("%1 %2", {name, name == "chapter" && chapter ? (*chapter)->name : value}));
    }
    return parts.join(" · ");
}

} // namespace

ExportPresetsDialog::ExportPresetsDialog(Document& document, Navigator& navigator, QWidget* parent)
    : DocumentDialog(document, navigator, parent),
      m_presets(new QTreeWidget),
      m_pages(new QStackedLayout),
      m_changes(new ShippedChangesPanel),
      m_translationGaps(new TranslationGapsBanner),
      m_banner(new Banner),
      m_markShipped(new QCheckBox(tr("&Mark as shipped"))),
      m_remove(makeDialogButton(
          "removePreset", tr("&Remove"), tr("Remove the selected preset. Its file stays."),
          [this] {
              const int row = m_presets->currentIndex().row();
              this->document().editProject(tr("Remove an export preset"), [&](Project& project) {
                  project.exportPresets.erase(project.exportPresets.begin() + row);
              });
          })),
      m_export(makePrimaryButton(tr("&Export all")))
{
    setObjectName("exportPresetsDialog");
    setWindowTitle(tr("Export all"));
    setAccessibleInfo(m_presets, "exportPresets", tr("Export presets"),
                      tr("Paths are relative to the project file"));
    setAccessibleInfo(m_export, "runPresets", tr("Export all"),
                      tr("Write or replace every file in the list"));
    setAccessibleInfo(m_markShipped, "markPresetsShipped", tr("Mark as shipped"),
                      tr("Compare later changes with the project as it is now"));
    m_banner->setObjectName("presetsOutcome");
    m_presets->setHeaderLabels({tr("File"), tr("Content")});
    m_presets->setRootIsDecorated(false);
    m_presets->setFrameShape(QFrame::NoFrame);
    m_presets->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    auto* card = new Card(tr("Presets"));
    card->addHeaderWidget(m_remove);
    card->body()->addLayout(m_pages, 1);
    m_pages->addWidget(new EmptyState(Icon::Export, tr("No presets yet"),
                                      tr("Tick Save as a preset in the Export dialog for each file that a "
                                         "release needs. This dialog then writes them all.")));
    m_pages->addWidget(m_presets);
    auto* progress = new ProgressStrip(m_job);
    progress->setText(tr("Checking and exporting"));
    installBody(
        makeColumn(
            {{makeRow({{card, 1}, m_changes}, spacing::margin), 1}, m_translationGaps, m_banner, progress},
            spacing::gap),
        makeRow({stretchItem, m_markShipped, m_export}));
    m_export->setDefault(true);
    resize(940, 520);

    connect(&document, &Document::projectChanged, this, &ExportPresetsDialog::refresh);
    connect(&m_job, &Job::runningChanged, this, &ExportPresetsDialog::refreshButtons);
    connect(m_presets, &QTreeWidget::currentItemChanged, this, &ExportPresetsDialog::refreshButtons);
    connect(m_export, &QPushButton::clicked, this, &ExportPresetsDialog::startExport);
    refresh();
}

void ExportPresetsDialog::refresh()
{
    const Project& project = document().project();
    m_presets->clear();
    for (const ExportPreset& preset : project.exportPresets)
        m_presets->addTopLevelItem(
            new QTreeWidgetItem({QString::fromStdString(preset.path), formatPresetOptions(project, preset)}));
    m_pages->setCurrentIndex(project.exportPresets.empty() ? 0 : 1);
    m_changes->showChanges(document().state().project, project.levels);
    m_translationGaps->refresh(
        [snapshot = document().state().project] { return formatPresetsTranslationWarning(*snapshot); });
    if (document().path().isEmpty() && !project.exportPresets.empty())
        m_banner->showMessage(tr("Save the project first: the paths are relative to its file."), Tone::Warn);
    refreshButtons();
}

void ExportPresetsDialog::refreshButtons()
{
    m_remove->setEnabled(m_presets->currentIndex().isValid());
    m_export->setEnabled(!m_job.isRunning() && m_presets->topLevelItemCount() > 0 &&
                         !document().path().isEmpty());
}

void ExportPresetsDialog::startExport()
{
    m_banner->hide();
    const Immutable<Project> project = document().state().project;
    m_job.start([project, path = document().path()](
                    const JobContext& context) { return runExportPresets(*project, path, context); },
                [this, project](const Result<std::vector<PresetOutcome>>& outcomes) {
                    finishExport(*project, outcomes);
                });
}

void ExportPresetsDialog::finishExport(const Project& exportedProject,
                                       const Result<std::vector<PresetOutcome>>& outcomes)
{
    if (!outcomes)
        return m_banner->showMessage(formatAsSentence(outcomes.error().message), Tone::Bad);
    const bool isComplete = outcomes->back().outcome.status == ExportOutcome::Status::Written;
    QStringList lines{
        trPlural("Wrote %n file.", "Wrote %n files.", std::ssize(*outcomes) - (isComplete ? 0 : 1))};
    for (const auto& [path, outcome] : *outcomes) {
        if (const std::string& message = outcome.message.empty() ? outcome.warning : outcome.message;
            !message.empty())
            lines << tr("%1: %2").arg(QFileInfo(path).fileName(), QString::fromStdString(message));
    }
    if (isComplete && m_markShipped->isChecked()) {
        Project shippedProject = exportedProject;
        markShipped(shippedProject, exportedProject.levels,
                    QFileInfo(outcomes->front().path).fileName().toStdString());
        document().editProject(tr("Mark as shipped"),
                               [&](Project& project) { project.shipped = shippedProject.shipped; });
    }
    m_banner->showMessage(lines.join(u'\n'), !isComplete        ? Tone::Bad
                                             : lines.size() > 1 ? Tone::Warn
                                                                : Tone::Good);
}

} // namespace runegrid::inline ui
