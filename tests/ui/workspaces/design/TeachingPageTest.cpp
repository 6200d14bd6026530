#include "ui/workspaces/design/TeachingPage.h"

#include "model/project/ProjectEdits.h"
#include "tests/main/TestMain.h"
#include "tests/support/RecordingNavigator.h"
#include "tests/support/SampleProjects.h"

#include <QPushButton>

namespace runegrid::test {

class TeachingPageTest : public QObject {
    Q_OBJECT

    /// Edits the document while a question is open, as a background job does when it finishes.
    struct ConcurrentEditNavigator : RecordingNavigator, ScriptedPrompts {
        Document document;

        Prompts& prompts() override { return *this; }

        std::optional<int> askQuestion(const Question&) override
        {
            document.editProject("Seed", [](Project& project) { project.campaign.seed = 99; });
            return 0;
        }
    };

private slots:
    void anEditDuringTheConfirmationIsKept()
    {
        ConcurrentEditNavigator navigator;
        Project project = makeCampaignProject(1);
        editLevels(project, getIdsInRange(project, 1, 1),
                   [](ProjectLevel& entry) { entry.origin = Origin::Chosen; });
        navigator.document.setProject("Set project", project);
        TeachingPage page(navigator.document, navigator);
        page.findChild<QPushButton*>("showExample")->click();
        QTRY_VERIFY_WITH_TIMEOUT(page.findChild<QPushButton*>("useSequence")->isEnabled(), 60'000);

        page.findChild<QPushButton*>("useSequence")->click();
        QCOMPARE(navigator.document.project().levels.size(), 10U);
        QCOMPARE(navigator.document.project().campaign.seed, 99U);
    }
};

RUNEGRID_TEST(TeachingPageTest)

} // namespace runegrid::test

#include "TeachingPageTest.moc"
