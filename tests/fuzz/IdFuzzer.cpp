#include "model/formats/grids/GameId.h"
#include "tests/fuzz/Fuzz.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace runegrid;
    const Result<Grid> grid = readGameId(fuzz::toStringView(data, size));
    grid ? fuzz::requireValidGrid(*grid) : fuzz::require(!grid.error().message.empty());
    return 0;
}
