#include "model/formats/domain/DomainFormat.h"
#include "tests/fuzz/Fuzz.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace runegrid;
    return fuzz::checkRoundTrip(fuzz::toStringView(data, size), mechanics::readValidDomain,
                                mechanics::writeDomain);
}
