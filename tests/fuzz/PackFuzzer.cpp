#include "model/formats/PackFormat.h"
#include "tests/fuzz/Fuzz.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace runegrid;
    return fuzz::checkRoundTrip(fuzz::toStringView(data, size), readPack,
                                [](const std::vector<NumberedLevel>& levels) { return writePack(levels); });
}
