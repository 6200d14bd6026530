#include "model/formats/domain/DomainFormat.h"
#include "model/io/Files.h"
#include "model/io/Resources.h"
#include "model/mechanics/DomainEdits.h"
#include "model/mechanics/Validation.h"
#include "tests/main/TestMain.h"
#include "tests/support/Paths.h"
#include "tests/support/RandomDomain.h"
#include "tests/support/SampleProjects.h"

namespace runegrid::mechanics {

/// Tests reading and writing domain files.
class DomainFormatTest : public QObject {
    Q_OBJECT

private slots:
    void examplesAreValidAndRoundTrip()
    {
        for (const std::string& name : getExampleNames()) {
            const std::string bytes = readResource(("mechanics/" + name + ".json").c_str());
            const Result<Domain> domain = readValidDomain(bytes);
            QVERIFY2(domain, name.c_str());
            QCOMPARE(writeDomain(*domain), bytes);
        }
    }

    void everyFieldRoundTrips()
    {
        Random random(4);
        for (int round = 0; round < 200; ++round) {
            Domain domain = test::makeRandomDomain(random);
            domain.requirements.push_back(test::makeRandomRequirement(
                random, domain, static_cast<RequirementKind>(round % enumCount<RequirementKind>)));
            QVERIFY(renameEntity(domain, 1, "l'\"été\" \\ 敵"));
            domain.entities[1].symbol = round % 2 == 0 ? 'H' : 'R';
            for (const Entity& entity : domain.entities)
                placeEntity(domain.levels.front(), entity.name, {random.nextBelow(4), random.nextBelow(3)});
            if (round % 3 == 0) {
                domain.requirements.back().soft = Importance{7, 3};
                domain.agents.back().softGoal = SoftGoal{{"hero", "health"}, Extreme::Highest, {9, 2}};
                domain.levels.front().introduces = {AtomKind::Set};
                domain.bounds = {5, 1, 2, 3, 2, 0, true, Vocabulary::Mentioned};
                domain.objectives[2] = {99, 0};
                domain.bounds.owners = true;
                domain.buttons = {"Fire", "Up"};
                domain.mechanics.front().buttons = 2;
                domain.removeCost = 4;
            }
            const std::string bytes = writeDomain(domain);
            const Result<Domain> read = readDomain(bytes);
            QVERIFY2(read && *read == domain, bytes.c_str());
        }
    }

    void aVersion1DomainIsMigrated()
    {
        const Result<Domain> domain =
            loadFile(test::getSourcePath("tests/fixtures/format1-domain.json"), readValidDomain);
        QVERIFY2(domain, domain ? "" : domain.error().message.c_str());
        QCOMPARE(domain->engine, Engine());
        QCOMPARE(domain->levels.front().map.goals, (std::set<Position>{{3, 0}}));
        QCOMPARE(domain->mechanics.size(), 2U);
        QCOMPARE(domain->importance(Objective::Atoms), (Importance{55, 2}));
        QCOMPARE(domain->importance(Objective::Buttons), Domain().importance(Objective::Buttons));
        // Under its old name, this counter would now take the player out of play.
        QCOMPARE(domain->agents.front().goals.back().fact.parameter, "removed 2");
        QCOMPARE(domain->requirements.back().resources, std::vector<std::string>{"removed 2"});
        QVERIFY(domain->mechanics.back().hasAtom(makeChangeAtom("self", "removed 2", 1)));

        const std::string bytes = writeDomain(*domain);
        RUNEGRID_VERIFY_CONTAINS(QString::fromStdString(bytes), "\"version\": 2");
        QCOMPARE(*readValidDomain(bytes), *domain);
    }

    void errorsInRulesAndKindsIncludeTheirLocation_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::newRow("engine.rules[0].contact") << R"("contact": "player")"
                                                 << R"("contact": "thief")";
        QTest::newRow("engine.rules[0].trigger") << R"("trigger": "contact")"
                                                 << R"("trigger": "touch")";
        QTest::newRow("engine.rules[0].effects[0]") << R"("removed", "set": 1)"
                                                    << R"("removed", "set": 1, "time": 2)";
        QTest::newRow("entities[1].kind") << R"("kind": "coin")"
                                          << R"("kind": "guard")";
        QTest::newRow("levels[0].absent") << R"("horizon")"
                                          << R"("absent": ["ghost"], "horizon")";
        QTest::newRow("requirements[1]") << R"("can-lose")"
                                         << R"("can-lose", "soft": {})";
        QTest::newRow("version") << R"("version": 2)"
                                 << R"("version": 3)";
    }

    void errorsInRulesAndKindsIncludeTheirLocation()
    {
        QFETCH(QString, from);
        QFETCH(QString, to);
        const Result<Domain> domain = readValidDomain(
            QString::fromStdString(readResource("mechanics/coins.json")).replace(from, to).toStdString());
        QVERIFY(!domain);
        QVERIFY2(domain.error().message.find(QTest::currentDataTag()) != std::string::npos,
                 domain.error().message.c_str());
    }

    void anIncompleteDomainParsesButIsInvalid()
    {
        Domain domain = loadExampleDomain("rpg");
        domain.entities[0].parameters[0].range = {3, 0};
        domain.agents.clear();
        QCOMPARE(*readDomain(writeDomain(domain)), domain);
        QVERIFY(!readValidDomain(writeDomain(domain)));
        QCOMPARE(*readDomain(writeDomain({})), Domain());
    }

    void errorsIncludeTheirLocation_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("cause");
        const auto addRow = [](const char* from, const char* to, const char* place, const char* cause) {
            QTest::newRow(to) << from << to << place << cause;
        };
        addRow("\"gravity\"", "\"gravty\"", "engine.gravty", "line ");
        addRow("\"horizon\": 12", "\"horizon\": 1.5", "levels[0].horizon", "line ");
        addRow("\"horizon\": 12", "\"horizon\": 201", "levels[0].horizon", "200");
        addRow("P..E.###", "P..E.##", "levels[0].map", "row 5 has 7 cells");
        addRow("P..E.###", "P..X.###", "levels[0].map", "row 5, column 4");
        addRow("P..E.###", "P.EE.###", "levels[0].map", "2 times");
        addRow("P..E.###", "...E.###", "levels[0]", "player starts inside a block");
        addRow(".......G", "........", "agents[0].goals[0]", "no G");
        addRow("\"start\": 2", "\"start\": 9", "levels[0]", "enemy's health starts at 9");
        addRow("\"no-flight\"", "\"no-flying\"", "requirements[1].kind", "the choices are");
        addRow("\"performed\": \"Jump\"", "\"performed\": \"Leap\"", "mechanics[2].preconditions[2]",
               "\"Leap\"");
        addRow("\"health\", \"change\": -1", "\"helth\", \"change\": -1", "mechanics[3].effects[0]",
               "\"helth\"");
        addRow("\"name\": \"enemy\"", "\"name\": \"block\"", "entities[1].name", "meaning of its own");
        addRow("\"name\": \"enemy\"", "\"name\": \"player\"", "entities[1].name", "twice");
        addRow("\"name\": \"MagicMissile\"", "\"name\": \"Walk\"", "mechanics[3].name", "twice");
        addRow("{\"entity\": \"self\", \"parameter\": \"y\", \"change\": 1}", "{\"perform\": \"Jump\"}",
               "mechanics[1].effects", "performing itself");
        addRow("\"self\", \"parameter\": \"y\", \"change\": 1",
               "\"foe\", \"parameter\": \"y\", \"change\": 1", "mechanics[1].effects[1]", "only one agent");
    }

    void errorsIncludeTheirLocation()
    {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, place);
        QFETCH(QString, cause);
        QString text = QString::fromStdString(readResource("mechanics/controls.json"));
        QVERIFY(text.contains(from));
        const Result<Domain> domain = readValidDomain(text.replace(from, to).toStdString());
        QVERIFY(!domain);
        const QString message = QString::fromStdString(domain.error().message);
        QVERIFY2(message.contains(place) && message.contains(cause), qPrintable(message));
    }
};

RUNEGRID_TEST(DomainFormatTest)

} // namespace runegrid::mechanics

#include "DomainFormatTest.moc"
