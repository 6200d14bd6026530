#pragma once

#include <memory>

namespace runegrid::inline model {

/// An immutable value with shared storage, so that a snapshot of a large project is cheap.
template <typename T>
class Immutable {
public:
    Immutable(T value = {}) : m_value(std::make_shared<const T>(std::move(value))) {}

    const T& operator*() const { return *m_value; }
    const T* operator->() const { return m_value.get(); }

    /// Returns a modified copy: level.withEdit([](ProjectLevel& copy) { copy.locked = true; }).
    template <typename Edit>
    [[nodiscard]] Immutable withEdit(Edit&& edit) const
    {
        T copy = *m_value;
        edit(copy);
        return copy == *m_value ? *this : Immutable(std::move(copy));
    }

    bool operator==(const Immutable& other) const
    {
        return m_value == other.m_value || *m_value == *other.m_value;
    }

private:
    std::shared_ptr<const T> m_value;
};

} // namespace runegrid::inline model
