#include "model/formats/grids/TextGridParser.h"
#include "model/io/Files.h"
#include "tests/fuzz/Fuzz.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace runegrid;
    const Result<GridInterpretations> interpretations =
        parseTextGrid(decodeText(fuzz::toStringView(data, size)));
    if (!interpretations) {
        fuzz::require(!interpretations.error().message.empty());
        return 0;
    }
    fuzz::require(!interpretations->grids.empty());
    for (const ParsedGrid& grid : interpretations->grids) {
        fuzz::requireValidGrid(grid.puzzle);
        fuzz::require(std::ssize(grid.symbols) == grid.puzzle.order());
    }
    return 0;
}
