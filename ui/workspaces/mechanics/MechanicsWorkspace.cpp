#include "ui/workspaces/mechanics/MechanicsWorkspace.h"

#include "model/formats/domain/DomainFormat.h"
#include "model/io/Files.h"
#include "model/mechanics/DomainCombination.h"
#include "ui/style/Layouts.h"
#include "ui/widgets/controls/SegmentedControl.h"
#include "ui/workspaces/mechanics/ExampleGallery.h"
#include "ui/workspaces/mechanics/FormBuilders.h"
#include "ui/workspaces/mechanics/MechanicsPanel.h"
#include "ui/workspaces/mechanics/StagePanel.h"

#include <QMenu>
#include <QScrollArea>
#include <QSplitter>
#include <QStackedLayout>
#include <QToolButton>

namespace runegrid::inline ui {

using mechanics::Domain;
using mechanics::Form;
using mechanics::StagePanel;
using mechanics::toQString;

MechanicsWorkspace::MechanicsWorkspace(Document& document, Navigator& navigator, QWidget* parent)
    : Workspace(document, navigator, parent),
      m_pages(new QStackedLayout),
      m_gallery(new mechanics::ExampleGallery),
      m_stage(new StagePanel(m_controller)),
      m_mechanicsPanel(new mechanics::MechanicsPanel(m_controller))
{
    auto* columns = new QSplitter;
    columns->setObjectName("mechanicsColumns");
    columns->setChildrenCollapsible(false);
    columns->addWidget(buildForms());
    columns->addWidget(m_stage);
    columns->addWidget(m_mechanicsPanel);
    columns->setStretchFactor(1, 1);
    columns->setSizes({310, 520, 330});
    installColumn(this, {m_pages}, styleDefault, spacing::margin);
    m_pages->addWidget(m_gallery);
    m_pages->addWidget(columns);
    buildMenu();

    for (Form* form : findChildren<Form*>())
        connect(form, &Form::inputRejected, this,
                [this](const QString& reason) { this->navigator().showStatus(reason); });
    connect(m_mechanicsPanel, &mechanics::MechanicsPanel::aboutToGenerate, this, [this] {
        commitEdits();
        showGallery(false);
    });
    connect(m_gallery, &mechanics::ExampleGallery::exampleSelected, this,
            &Workspace::untitledDocumentRequested);
    connect(m_gallery, &mechanics::ExampleGallery::closed, this, [this] { showGallery(false); });
    for (const auto signal : {&DocumentBase::changed, &DocumentBase::replaced})
        connect(&m_controller.document(), signal, this, [this] { showGallery(false); });
    showGallery(true);
}

MechanicsWorkspace::~MechanicsWorkspace()
{
    // The pages refer to m_controller, so they must be destroyed first.
    m_controller.disconnect();
    while (m_pages->count() > 0)
        delete m_pages->widget(0);
}

QWidget* MechanicsWorkspace::buildForms()
{
    auto* card = new Card;
    auto* tabs = new SegmentedControl;
    auto* forms = new QStackedLayout;
    tabs->setObjectName("domainTabs");

    card->body()->addWidget(tabs);
    card->body()->addLayout(forms, 1);
    std::vector<Form::Builder> builders;
    const auto addTab = [&](const QString& name, const QString& explanation, Form::Builder builder) {
        tabs->addSegment(name, explanation);
        builders.push_back(builder);
    };
    addTab(tr("World"), tr("The entities, their parameters and the engine"), mechanics::buildWorldForm);
    addTab(tr("Level"), tr("The size, turns and start of the level on show"), mechanics::buildLevelForm);
    addTab(tr("Goals"), tr("What wins, what loses and what is illegal"), mechanics::buildGoalsForm);
    addTab(tr("Style"), tr("The design requirements: what mechanics may look like"),
           mechanics::buildRequirementsForm);
    addTab(tr("Search"), tr("Progression, buttons, bounds and objectives"), mechanics::buildSearchForm);
    // The forms are created after all tabs, so that the tabs precede them in the tab order.
    for (const Form::Builder builder : builders)
        forms->addWidget(makeScrollArea(new Form(m_controller, builder)));
    connect(tabs, &SegmentedControl::activated, this, [this, forms](int index) {
        commitEdits();
        forms->setCurrentIndex(index);
    });
    return card;
}

void MechanicsWorkspace::buildMenu()
{
    registerAction(menu(), {"showExamples", tr("&Examples"), Qt::CTRL | Qt::SHIFT | Qt::Key_E},
                   [this] { showGallery(true); });
    menu()->addSeparator();
    menu()->addActions(m_mechanicsPanel->commands());
    menu()->addSeparator();
    const auto addMode = [&](const char* id, const QString& text, Qt::Key key, StagePanel::Mode mode) {
        registerAction(menu(), {id, text, key}, [this, mode] {
            showGallery(false);
            m_stage->setMode(mode);
        });
    };
    addMode("paintMap", tr("Paint the &map"), Qt::Key_F3, StagePanel::Mode::Paint);
    addMode("showProof", tr("Show the p&roof"), Qt::Key_F4, StagePanel::Mode::Proof);
    addMode("playMechanics", tr("&Play"), Qt::Key_F5, StagePanel::Mode::Play);
    menu()->addSeparator();

    QMenu* combine = menu()->addMenu(tr("Com&bine with"));
    registerAction(combine, {"combineWithFile", tr("A &file…")}, [this] {
        const QString path =
            navigator().prompts().getOpenFilePath(tr("Combine with"), activeDocument().format().fileFilter());
        if (!path.isEmpty())
            combineWith(path);
    });
    combine->addSeparator();
    for (const std::string& name : mechanics::getExampleNames())
        registerAction(combine, {"combineWith." + toQString(name), toQString(name)},
                       [this, name] { combineWith(mechanics::getExamplePath(name)); });
    QAction* exportAction =
        registerAction(menu(), {"exportMechanics", tr("E&xport the result…")}, [this] { exportResult(); });
    const auto updateEnabledState = [this, combine, exportAction] {
        combine->setEnabled(!m_controller.domain().entities.empty());
        exportAction->setEnabled(m_controller.checkResult() && !m_controller.domain().mechanics.empty());
    };
    connect(&m_controller, &mechanics::MechanicsController::changed, this, updateEnabledState);
    updateEnabledState();
}

void MechanicsWorkspace::showGallery(bool visible)
{
    const bool blank = m_controller.domain().entities.empty();
    m_gallery->setClosable(!blank);
    m_pages->setCurrentIndex(visible || blank ? 0 : 1);
}

void MechanicsWorkspace::commitEdits()
{
    for (Form* form : findChildren<Form*>())
        form->commitPendingInput();
}

void MechanicsWorkspace::combineWith(const QString& path)
{
    m_fileJob.start(
        [path](const JobContext&) { return loadFile(path, mechanics::readDomain); },
        [this](const Result<Domain>& other) {
            const Result<Domain> combined = other ? combineDomains(m_controller.domain(), *other) : other;
            if (!combined)
                return navigator().prompts().showError(tr("The domains could not be combined"),
                                                       toQString(combined.error().message));
            const std::string unjoined = describeUnjoinedEntities(m_controller.domain(), *other);
            m_controller.document().edit(tr("Combine domains"), [&](Domain& domain) { domain = *combined; });
            m_stage->showNotice(unjoined);
        });
}

void MechanicsWorkspace::exportResult()
{
    const Domain& domain = m_controller.domain();
    mechanics::Answer answer = *m_controller.checkResult();
    // The mechanics may have been renamed since the answer was computed.
    answer.mechanics = domain.mechanics;
    const std::string json =
        m_controller.answerIndex()
            ? writeSynthesisResult(domain, {m_controller.run()->findings.status, {answer}, {}})
            : writeCheckResult(domain, answer);
    const QString path = navigator().prompts().getSaveFilePath(
        tr("Export the result"), activeDocument().displayName() + "-result.json", tr("JSON (*.json)"));
    if (path.isEmpty())
        return;
    m_fileJob.start([path, json](const JobContext&) { return saveFile(path, json); },
                    [this, path](const Result<>& saved) {
                        if (saved)
                            navigator().showStatus(tr("Exported %1").arg(path));
                        else
                            navigator().prompts().showError(tr("The result could not be exported"),
                                                            toQString(saved.error().message));
                    });
}

} // namespace runegrid::inline ui
