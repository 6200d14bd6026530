#pragma once

#include "model/io/Json.h"

// The files in resources/, which are compiled into the program.
namespace runegrid::inline model {

/// `name` is the path relative to resources/, such as "templates.json".
std::string readResource(const char* name);

/// An invalid built-in file is a build defect, so this aborts the program.
[[noreturn]] void abortOnInvalidResource(const char* name, const Error& error);

/// Like readJson(), for a built-in file.
template <typename Read>
auto readJsonResource(const char* name, Read&& read)
{
    auto result = readJson(readResource(name), read);
    if (!result)
        abortOnInvalidResource(name, result.error());
    return *std::move(result);
}

} // namespace runegrid::inline model
