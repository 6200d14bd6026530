#include "tests/main/TestMain.h"
#include "ui/widgets/controls/TimelineTrack.h"

#include <QSignalSpy>

using namespace runegrid;

class TimelineTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Timeline> m_timeline;
    TimelineTrack* m_track = nullptr;

private slots:
    void init()
    {
        m_timeline = std::make_unique<Timeline>();
        m_timeline->setBands({{"Plan", 1, 0}, {"Place", 6, 1}, {"Support", 0, 2}, {"Prune", 40, 3}});
        m_timeline->resize(800, 80);
        m_timeline->show();
        m_track = m_timeline->findChild<TimelineTrack*>();
    }

    void cleanup() { m_timeline.reset(); }

    void settingBandsSeeksToTheEndWithoutASignal()
    {
        m_timeline->play();
        const QSignalSpy positionSpy(m_timeline.get(), &Timeline::positionChanged);
        m_timeline->setBands({{"Solve", 5, 0}});
        QCOMPARE(m_timeline->position(), 5);
        QVERIFY(!m_timeline->isPlaying());
        QCOMPARE(positionSpy.count(), 0);
    }

    void aClickSelectsItsStep()
    {
        for (int position = 0; position <= m_timeline->stepCount(); ++position) {
            QTest::mouseClick(m_track, Qt::LeftButton, {}, {qRound(m_track->positionToX(position)), 20});
            QCOMPARE(m_timeline->position(), position);
        }
    }

    void keysMoveByStepAndByBand()
    {
        QList<int> visited;
        for (const Qt::Key key :
             {Qt::Key_Left, Qt::Key_PageUp, Qt::Key_PageUp, Qt::Key_PageUp, Qt::Key_PageUp, Qt::Key_PageDown,
              Qt::Key_Right, Qt::Key_PageDown, Qt::Key_End}) {
            QTest::keyClick(m_track, key);
            visited << m_timeline->position();
        }
        QCOMPARE(visited, (QList{46, 7, 1, 0, 0, 1, 2, 7, 47}));
    }

    void playingRestartsAndStopsAtTheEnd()
    {
        m_timeline->setStepsPerSecond(600);
        QTest::keyClick(m_track, Qt::Key_Space);
        QVERIFY(m_timeline->isPlaying());
        QCOMPARE(m_timeline->position(), 0);
        QTRY_VERIFY(!m_timeline->isPlaying());
        QVERIFY(m_timeline->isAtEnd());
    }

    void steppingPauses()
    {
        m_timeline->play();
        QTest::keyClick(m_track, Qt::Key_Right);
        QVERIFY(!m_timeline->isPlaying());
        QCOMPARE(m_timeline->position(), 1);
    }
};

RUNEGRID_TEST(TimelineTest)
#include "TimelineTest.moc"
