#include "generator/solver/ForcedPairScan.h"
#include "model/puzzle/Mask.h"
#include "model/puzzle/Random.h"
#include "tests/main/TestMain.h"

namespace runegrid::test {

class ForcedPairScanTest : public QObject {
    Q_OBJECT

    template <int Size>
    static void compareWithScalarLoop()
    {
        Random random(Size);
        for (int iteration = 0; iteration < 200; ++iteration) {
            const int order = 3 + random.nextBelow(Size - 2);
            const auto makeRandomLanes = [&] {
                Lanes<Size> lanes{};
                for (int index = 0; index < order; ++index)
                    lanes[index] = static_cast<Lane<Size>>(random.next() & makeLowMask(order) &
                                                           (index % 2 == 0 ? ~0U : bit(index) * 7));
                return lanes;
            };
            const Lanes<Size> first = makeRandomLanes();
            const Lanes<Size> second = makeRandomLanes();
            const Lanes<Size> open = makeRandomLanes();
            std::array<Lanes<Size>, Size> allowed{};
            std::ranges::generate(allowed, makeRandomLanes);
            const bool hasCandidateMasks = Size == 32 && iteration % 2 == 0;

            Lanes<Size> expected{};
            for (int i = 0; i < order; ++i) {
                for (const int j : SetBits(open[i])) {
                    const Mask candidates =
                        first[i] & second[j] & (hasCandidateMasks ? allowed[j][i] : ~Mask{0});
                    expected[i] |= std::popcount(candidates) <= 1 ? bit(j) : 0;
                }
            }
            const Plane<Size> plane{first, second, open, hasCandidateMasks ? &allowed : nullptr};
            for (const VectorWidth width : {VectorWidth::Baseline, widestVectorWidth})
                QCOMPARE(scanForcedPairs(plane, order, width), expected);
        }
    }

private slots:
    void everyInstructionSetAgrees()
    {
        compareWithScalarLoop<8>();
        compareWithScalarLoop<16>();
        compareWithScalarLoop<32>();
    }
};

RUNEGRID_TEST(ForcedPairScanTest)

} // namespace runegrid::test

#include "ForcedPairScanTest.moc"
