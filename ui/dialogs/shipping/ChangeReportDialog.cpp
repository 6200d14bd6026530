#include "ui/dialogs/shipping/ChangeReportDialog.h"

#include "model/formats/ChangeReport.h"
#include "model/formats/ProjectSuffix.h"
#include "model/formats/ReleaseLoader.h"
#include "model/io/Files.h"
#include "ui/dialogs/shipping/ChangeListView.h"
#include "ui/dialogs/shipping/DialogButton.h"
#include "ui/document/Document.h"
#include "ui/document/Navigator.h"
#include "ui/document/SentenceFormat.h"
#include "ui/style/Layouts.h"
#include "ui/widgets/controls/Card.h"
#include "ui/widgets/controls/EmptyState.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QLabel>
#include <QStackedLayout>

namespace runegrid::inline ui {

ChangeReportDialog::ChangeReportDialog(Document& document, Navigator& navigator, QWidget* parent)
    : DocumentDialog(document, navigator, parent),
      m_title(makeLabel({}, TextRole::Title)),
      m_summary(makeParagraph()),
      m_pages(new QStackedLayout),
      m_emptyState(new EmptyState(Icon::Flag, {}, {})),
      m_list(new ChangeListView(148)),
      m_markShipped(makeDialogButton(
          "markFileShipped", tr("&Mark it as shipped"), tr("Compare the project with this file from now on"),
          [this] {
              const Release release = *std::exchange(m_comparedFile, std::nullopt);
              this->document().editProject(tr("Mark as shipped"),
                                           [&](Project& project) { project.shipped = release; });
              refresh();
          })),
      m_copy(makeDialogButton(
          "copyChanges", tr("&Copy as Markdown"), tr("Copy release notes to the clipboard"),
          [this] { QGuiApplication::clipboard()->setText(QString::fromStdString(formatMarkdown())); })),
      m_save(makeDialogButton("saveChanges", tr("&Save…"), tr("Write release notes as a Markdown file"),
                              [this] { saveMarkdown(); }))
{
    setObjectName("changeReportDialog");
    setWindowTitle(tr("Change report"));
    m_title->setMinimumWidth(1);
    m_summary->setObjectName("changeSummary");
    auto* card = new Card;
    card->body()->addLayout(m_pages, 1);
    m_pages->addWidget(m_emptyState);
    m_pages->addWidget(m_list);
    QPushButton* compare =
        makeDialogButton("compareWithFile", tr("Compare with a &file…"),
                         tr("Choose an earlier pack or project"), [this] { compareWithFile(); });
    installBody(makeColumn({m_title, m_summary, {card, 1}}, spacing::gap),
                makeRow({compare, m_markShipped, stretchItem, m_copy, m_save}));
    resize(820, 620);

    connect(&document, &Document::projectChanged, this, &ChangeReportDialog::refresh);
    connect(m_list, &ChangeListView::levelActivated, this, [this](const std::string& id) {
        accept();
        this->navigator().showInCampaign(id);
    });
    refresh();
}

const Release& ChangeReportDialog::getBaseline() const
{
    return m_comparedFile ? *m_comparedFile : *document().project().shipped;
}

void ChangeReportDialog::refresh()
{
    const QString name = QString::fromStdString(getBaseline().name);
    m_title->setText(name.isEmpty() ? tr("Change report") : tr("Changes since %1").arg(name));
    m_markShipped->setVisible(m_comparedFile.has_value());
    m_summary->setVisible(!name.isEmpty());
    m_copy->setEnabled(false);
    m_save->setEnabled(false);
    if (name.isEmpty()) {
        m_diffJob.cancel();
        m_emptyState->setMessage(tr("Nothing is marked as shipped"),
                                 tr("Tick Mark as shipped when you export a pack, or compare the project "
                                    "with a pack that you shipped earlier."));
        m_pages->setCurrentWidget(m_emptyState);
        return;
    }
    m_diffJob.start(
        [project = document().state().project, baseline = getBaseline()](const JobContext&) {
            return compareSnapshots(baseline.levels, makeSnapshots(*project->localization, project->levels));
        },
        [this](ReleaseDiff diff) {
            m_summary->setText(formatAsSentence(formatDiffSummary(diff)));
            m_emptyState->setMessage(tr("No changes"), tr("Every level has the same board, text and order."));
            m_pages->setCurrentIndex(diff.empty() ? 0 : 1);
            m_list->setDiff(std::move(diff));
            m_copy->setEnabled(true);
            m_save->setEnabled(true);
        });
}

void ChangeReportDialog::compareWithFile()
{
    const QString path = navigator().prompts().getOpenFilePath(tr("Compare with a file"),
                                                               tr("Packs and projects (*.json *.runegrid)"));
    if (path.isEmpty())
        return;
    m_loadJob.start([path](const JobContext&) { return loadRelease(path); },
                    [this](Result<Release> release) {
                        if (!release)
                            return navigator().prompts().showError(windowTitle(), release.error());
                        m_comparedFile = *std::move(release);
                        refresh();
                    });
}

std::string ChangeReportDialog::formatMarkdown() const
{
    return formatDiffAsMarkdown(m_list->diff(), getBaseline().name);
}

void ChangeReportDialog::saveMarkdown()
{
    const QString name = document().displayName() + "-changes.md";
    const QString path = navigator().prompts().getSaveFilePath(
        tr("Save release notes"),
        document().path().isEmpty() ? name : QFileInfo(document().path()).dir().filePath(name),
        tr("Markdown (*.md)"));
    if (path.isEmpty())
        return;
    const Result<> saved = isProjectPath(path)
                               ? prependFileName(path, {translate("a report never replaces a project")})
                               : saveFile(path, formatMarkdown());
    if (saved)
        navigator().showStatus(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
    else
        navigator().prompts().showError(windowTitle(), saved.error());
}

} // namespace runegrid::inline ui
