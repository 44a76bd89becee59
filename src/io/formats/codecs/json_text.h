#pragma once

#include <QJsonValue>

#include <string>
#include <string_view>
#include <vector>

// Finds where values stand in a JSON text, which Qt's parser does not tell. A save can then replace those values and
// keep all other bytes. Each function takes the text of one valid value, with or without blanks around it.

namespace gridwright {

/// The value that the text spells. It is undefined if the text is not valid JSON.
QJsonValue parseJsonValue(std::string_view text);

/// The texts of an array's elements. Empty for any other value.
std::vector<std::string_view> jsonElements(std::string_view array);

/// The text of an object's member. Empty if there is no such member.
std::string_view jsonMember(std::string_view object, const QString& key);

/// The texts of an object's keys and values, in the order of the text. A key keeps its quotes.
std::vector<std::pair<std::string_view, std::string_view>> jsonMembers(std::string_view object);

/// The text, which holds `before`, with each number, string or flag replaced that is different in `after`. The two
/// values must have the same members and elements.
std::string patchedJson(std::string_view text, const QJsonValue& before, const QJsonValue& after);

} // namespace gridwright
