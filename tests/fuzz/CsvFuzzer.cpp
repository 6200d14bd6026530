#include "model/formats/LevelCsvReader.h"
#include "tests/fuzz/Fuzz.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace runegrid;
    const Result<LevelCsvTable> table = readLevelCsv(fuzz::toStringView(data, size));
    if (!table) {
        fuzz::require(!table.error().message.empty());
        return 0;
    }
    for (const std::vector<std::string>& row : table->rows)
        fuzz::require(row.size() == table->columns.size());
    return 0;
}
