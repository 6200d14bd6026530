#include "model/project/ArtworkEdits.h"
#include "tests/main/TestMain.h"
#include "tests/support/RecordingNavigator.h"
#include "ui/dialogs/shipping/ArtworkDialog.h"
#include "ui/document/Document.h"
#include "ui/style/Controls.h"
#include "ui/workspaces/campaign/TextPage.h"
#include "ui/workspaces/level/authoring/RuneDialog.h"

#include <QComboBox>
#include <QListWidget>
#include <QToolButton>

using namespace runegrid;

/// Names that contain markup or placeholders are displayed literally.
class UserTextTest : public QObject {
    Q_OBJECT

private slots:
    void aRuneNameIsEscapedInToolTips()
    {
        const RuneDialog dialog({0, 1, 2}, {"<b>Key", "Door", "Gem"}, 0, nullptr);
        QCOMPARE(dialog.findChild<QToolButton*>("usedRune0")->toolTip(), makePlainToolTip("<b>Key"));
        QCOMPARE(dialog.findChild<QToolButton*>("rune1")->toolTip(),
                 makePlainToolTip("Swap <b>Key and Door"));
    }

    void aChapterNameMayContainAPlaceholder()
    {
        Document document;
        document.editProject("Edit", [](Project& project) {
            Chapter& chapter = project.campaign.chapters.front();
            chapter.name = "Top %1";
            setRuneChoice(project, {RuneScope::Chapter, chapter.id, {"Sun", "Moon"}});
        });
        test::RecordingNavigator navigator;
        const ArtworkDialog dialog(document, navigator, nullptr);
        QCOMPARE(dialog.findChild<QListWidget*>("runeScopes")->item(1)->text(), "Chapter: Top %1 (2)");
    }

    void theTextPageListsTemplatesByTheirNames()
    {
        Document document;
        document.editProject("Edit", [](Project& project) {
            project.library = project.library.withEdit(
                [](Library& library) { library.templates.front().name = "NPC-intro"; });
        });
        TextPage page(document);
        page.refresh();
        QCOMPARE(page.findChild<QComboBox*>("subtitleOwner")->itemText(1), "NPC-intro");
    }
};

RUNEGRID_TEST(UserTextTest)

#include "UserTextTest.moc"
