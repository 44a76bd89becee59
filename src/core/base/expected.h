#pragma once

#include <utility>
#include <variant>

namespace gridwright {

/// A value, or the reason why there is none. A subset of C++23's std::expected.
template <typename Value, typename Error>
class [[nodiscard]] Expected {
public:
    Expected(Value value) : m_content(std::in_place_index<0>, std::move(value)) {}
    Expected(Error error) : m_content(std::in_place_index<1>, std::move(error)) {}

    explicit operator bool() const { return m_content.index() == 0; }
    Value& operator*() { return std::get<0>(m_content); }
    const Value& operator*() const { return std::get<0>(m_content); }
    Value* operator->() { return &**this; }
    const Value* operator->() const { return &**this; }
    const Error& error() const { return std::get<1>(m_content); }

private:
    std::variant<Value, Error> m_content;
};

} // namespace gridwright
