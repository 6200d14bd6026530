#include "model/formats/PlaytestLogFormat.h"
#include "tests/fuzz/Fuzz.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace runegrid;
    return fuzz::checkRoundTrip(fuzz::toStringView(data, size), readPlaytestLog, writePlaytestLog);
}
