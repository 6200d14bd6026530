#include "ui/document/Document.h"

#include "tests/main/TestMain.h"

#include <QSignalSpy>

using namespace runegrid;

class DocumentTest : public QObject {
    Q_OBJECT

    static void setSeed(Document& document, std::uint64_t seed, const QString& mergeKey = {})
    {
        document.editProject(
            "Seed", [seed](Project& project) { project.campaign.seed = seed; }, mergeKey);
    }

private slots:
    void aNoOpEditAddsNoUndoStep()
    {
        Document document;
        const QSignalSpy changedSpy(&document, &Document::changed);
        setSeed(document, document.project().campaign.seed);
        QCOMPARE(document.undoStack().count(), 0);
        QCOMPARE(changedSpy.count(), 0);
        QVERIFY(!document.isModified());
    }

    void aDragIsOneUndoStep()
    {
        Document document;
        const Project initial = document.project();
        for (const int seed : {11, 12, 13})
            setSeed(document, seed, "drag");
        document.endMerge();
        setSeed(document, 14, "drag");
        QCOMPARE(document.undoStack().count(), 2);
        document.undoStack().undo();
        QCOMPARE(document.project().campaign.seed, 13U);
        document.undoStack().undo();
        QCOMPARE(document.project(), initial);
        QVERIFY(!document.isModified());
    }

    void aDragBackToItsStartAddsNoUndoStep()
    {
        Document document;
        const std::uint64_t initial = document.project().campaign.seed;
        const QSignalSpy changedSpy(&document, &Document::projectChanged);
        setSeed(document, 11, "drag");
        setSeed(document, initial, "drag");
        QCOMPARE(document.undoStack().count(), 0);
        QCOMPARE(changedSpy.count(), 2);
    }

    void undoEndsADrag()
    {
        Document document;
        setSeed(document, 11, "drag");
        setSeed(document, 12);
        document.undoStack().undo();
        setSeed(document, 13, "drag");
        document.undoStack().undo();
        QCOMPARE(document.project().campaign.seed, 11U);
    }

    void signalsAreEmittedOnlyForChangedParts()
    {
        Document document;
        const QSignalSpy projectSpy(&document, &Document::projectChanged);
        const QSignalSpy librarySpy(&document, &Document::libraryChanged);
        const QSignalSpy draftSpy(&document, &Document::draftChanged);
        const auto getSignalCounts = [&] {
            return QList{projectSpy.count(), librarySpy.count(), draftSpy.count()};
        };
        document.editDraft("Number", [](Draft& next) { next.number = 7; });
        QCOMPARE(getSignalCounts(), (QList<qsizetype>{0, 0, 1}));
        QVERIFY(!document.isModified());
        setSeed(document, 11);
        QCOMPARE(getSignalCounts(), (QList<qsizetype>{1, 0, 1}));
        document.editProject("Template", [](Project& next) {
            next.library = next.library.withEdit([](Library& copy) { copy.templates.pop_back(); });
        });
        QCOMPARE(getSignalCounts(), (QList<qsizetype>{2, 1, 1}));
    }

    void aListenerMayEdit()
    {
        Document document;
        connect(&document, &Document::projectChanged, this,
                [&] { document.editDraft("Follow", [](Draft& next) { next.number = 9; }); });
        setSeed(document, 11);
        QCOMPARE(document.undoStack().text(0), "Seed");
        QCOMPARE(document.undoStack().text(1), "Follow");
    }

    void modifiedMeansDifferentFromTheFile()
    {
        Document document;
        setSeed(document, 11);
        document.markSaved("/somewhere/spring.v2.runegrid", document.snapshot());
        QCOMPARE(document.displayName(), "spring.v2");
        setSeed(document, 12);
        QVERIFY(document.isModified());
        setSeed(document, 11);
        QVERIFY(!document.isModified());
    }
};

RUNEGRID_TEST(DocumentTest)
#include "DocumentTest.moc"
