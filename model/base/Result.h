#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <variant>

namespace runegrid::inline model {

/// The category of an Error, for callers that must react to it without reading its message.
enum class ErrorCode : std::uint8_t {
    /// An argument, or the content of a file, is not valid.
    InvalidInput,
    /// A file could not be read or written.
    Io,
    /// Another writer changed or holds the file.
    Conflict,
    /// An external program is missing or failed.
    ExternalProgram,
    Cancelled,
};

/// A recoverable failure. The user-facing `message` states the location and the cause.
struct Error {
    std::string message;
    ErrorCode code = ErrorCode::InvalidInput;
};

/// Either a value or an Error.
template <typename T = std::monostate>
class [[nodiscard]] Result {
public:
    Result() = default;
    Result(T value) : m_state(std::in_place_index<0>, std::move(value)) {}
    Result(Error error) : m_state(std::in_place_index<1>, std::move(error)) {}

    explicit operator bool() const { return m_state.index() == 0; }
    T& operator*() & { return std::get<0>(m_state); }
    const T& operator*() const& { return std::get<0>(m_state); }
    T&& operator*() && { return std::get<0>(std::move(m_state)); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }
    const Error& error() const { return std::get<1>(m_state); }

private:
    std::variant<T, Error> m_state;
};

} // namespace runegrid::inline model
