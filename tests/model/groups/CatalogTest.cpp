#include "model/groups/GroupCatalog.h"

#include "model/groups/Algebra.h"
#include "model/groups/Isomorphism.h"
#include "model/puzzle/Random.h"
#include "tests/main/TestMain.h"
#include "tests/support/ReferenceData.h"

#include <numeric>
#include <set>

using namespace runegrid;

class CatalogTest : public QObject {
    Q_OBJECT

    static Grid relabelRandomly(const Grid& table, Random& random)
    {
        std::vector<int> permutation(table.order());
        std::iota(permutation.begin(), permutation.end(), 0);
        random.shuffle(permutation);
        Grid renamed(table.order());
        for (const Cell cell : table.filledCells())
            renamed.set({permutation[cell.row], permutation[cell.column]}, permutation[table.at(cell)]);
        return renamed;
    }

private slots:
    void containsEveryGroupOnceWithCampaignGroupsFirst()
    {
        QCOMPARE(getAllGroups().size(), 142U);
        std::set<std::string> families;
        for (std::size_t index = 0; index < getAllGroups().size(); ++index) {
            const Group& group = *getAllGroups()[index];
            QVERIFY2(isGroupTable(group.table), group.name.c_str());
            QCOMPARE(findIdentity(group.table), 0);
            QCOMPARE(group.inCampaign, index < 10);
            QCOMPARE(getGroupsOfOrder(group.order())[group.smallGroupIndex - 1], &group);
            QVERIFY(!group.family.empty() && families.insert(group.family).second);
            QCOMPARE_LT(group.shares.minimum, group.shares.baseline);
            QCOMPARE(*findGroup(group.name), &group);
            for (const std::string& alias : getGroupAliases(group))
                QCOMPARE(*findGroup(alias), &group);
        }
    }

    void identifiesEveryGroupHoweverItIsLabelled()
    {
        Random random(3);
        for (const Group* group : getAllGroups())
            QCOMPARE(identifyGroup(relabelRandomly(group->table, random)).name, group->name);
    }

    void matchesTheSmallGroupsLibrary()
    {
        const QList<QJsonObject> library = test::loadReferenceLines("data/small-groups.jsonl");
        if (library.isEmpty())
            QSKIP("no reference data");
        QCOMPARE(library.size(), 142);
        for (const QJsonObject& entry : library) {
            const Grid referenceTable = test::parseJsonGrid(entry["table"]);
            const Group& catalogGroup =
                *getGroupsOfOrder(referenceTable.order()).at(entry["index"].toInt() - 1);
            const auto image = findIsomorphism(catalogGroup.table, referenceTable);
            QVERIFY2(image, catalogGroup.name.c_str());
            QCOMPARE(std::set(image->begin(), image->end()).size(), image->size());
            for (const Cell cell : referenceTable.filledCells())
                QCOMPARE(referenceTable.at((*image)[cell.row], (*image)[cell.column]),
                         (*image)[catalogGroup.table.at(cell)]);
        }
    }

    void aNameThatIsAProductIsThatProduct()
    {
        int productCount = 0;
        for (const Group* group : getAllGroups()) {
            const QStringList factors = QString::fromStdString(group->name).split('x');
            if (factors.size() < 2)
                continue;
            // The reversed name is usually not in the catalog, so findGroup has to compute the product.
            const QString backwards = QStringList(factors.rbegin(), factors.rend()).join(" x ");
            QCOMPARE((*findGroup(backwards.toStdString()))->name, group->name);
            ++productCount;
        }
        QCOMPARE_GT(productCount, 40);
    }

    void acceptsAlternativeSpellings()
    {
        const std::vector<std::pair<std::string, std::string>> spellings{{"d4", "D4"},
                                                                         {"Z4", "C4"},
                                                                         {"C2×C2", "V4"},
                                                                         {"Z_2 x Z_3", "C6"},
                                                                         {"C2^3", "C2xC2xC2"},
                                                                         {"8,4", "Q8"},
                                                                         {"SmallGroup(12, 4)", "D6"},
                                                                         {" k4 ", "V4"},
                                                                         {"sl(2, 3)", "SL23"}};
        for (const auto& [typed, name] : spellings) {
            const Result<const Group*> found = findGroup(typed);
            QVERIFY2(found, typed.c_str());
            QCOMPARE((*found)->name, name);
        }
    }

    void rejectsUnknownGroups()
    {
        for (const char* name :
             {"", "x", "C2", "C33", "C8xC8", "8,6", "8,0", "A5", "C4^0", "99999999999,1"}) {
            const Result<const Group*> found = findGroup(name);
            QVERIFY2(!found, name);
            QVERIFY(found.error().message.starts_with(translate("unknown group \"%1\"", name)));
        }
    }

    void computesSubgroupsAndElementOrders()
    {
        const auto summarizeSubgroups = [](const char* name) {
            const Grid& table = (*findGroup(name))->table;
            const std::vector<Mask> subgroups = findSubgroups(table);
            int involutionCount = 0;
            for (int element = 0; element < table.order(); ++element)
                involutionCount += computeElementOrder(table, element) == 2 ? 1 : 0;
            const auto normalCount = std::ranges::count_if(
                subgroups, [&](Mask subgroup) { return isNormalSubgroup(table, subgroup); });
            return translate("%1 subgroups, %2 normal, %3 of order 2", subgroups.size(), normalCount,
                             involutionCount);
        };
        QCOMPARE(summarizeSubgroups("Q8"), "6 subgroups, 6 normal, 1 of order 2");
        QCOMPARE(summarizeSubgroups("D4"), "10 subgroups, 6 normal, 5 of order 2");
        QCOMPARE(summarizeSubgroups("S4"), "30 subgroups, 4 normal, 9 of order 2");
        QCOMPARE(summarizeSubgroups("C2^5"), "374 subgroups, 374 normal, 31 of order 2");
    }
};

RUNEGRID_TEST(CatalogTest)
#include "CatalogTest.moc"
