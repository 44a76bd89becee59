#include "io/formats/codecs/json_text.h"

#include "io/formats/codecs/rooms.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace gridwright {

namespace {

constexpr std::string_view jsonBlanks = " \t\r\n";

std::string_view withoutJsonBlanks(std::string_view text)
{
    text.remove_prefix(std::min(text.find_first_not_of(jsonBlanks), text.size()));
    return text.substr(0, text.find_last_not_of(jsonBlanks) + 1);
}

/// Returns the elements of an array, or the keys and values of an object alternately.
std::vector<std::string_view> partsOfContainer(std::string_view container, char bracket)
{
    container = withoutJsonBlanks(container);
    std::vector<std::string_view> parts;
    if (!container.starts_with(bracket))
        return parts;
    int depth = 0;
    bool isInString = false;
    for (std::size_t start = 1, at = 1; at < container.size(); ++at) {
        const char byte = container[at];
        if (isInString && byte == '\\') {
            ++at;
        } else if (isInString || byte == '"') {
            isInString = isInString != (byte == '"');
        } else if (byte == '[' || byte == '{') {
            ++depth;
        } else if (depth > 0 && (byte == ']' || byte == '}')) {
            --depth;
        } else if (depth == 0 && (byte == ',' || byte == ':' || byte == ']' || byte == '}')) {
            if (const std::string_view part = withoutJsonBlanks(container.substr(start, at - start)); !part.empty())
                parts.push_back(part);
            start = at + 1;
        }
    }
    return parts;
}

void patchValue(PatchedText& patched, std::string_view text, const QJsonValue& before, const QJsonValue& after)
{
    if (before == after)
        return;
    if (before.isArray()) {
        const std::vector<std::string_view> elements = jsonElements(text);
        for (qsizetype index = 0; index < std::ssize(elements); ++index)
            patchValue(patched, elements[index], before[index], after[index]);
    } else if (before.isObject()) {
        for (const auto& [name, value] : jsonMembers(text)) {
            const QString key = parseJsonValue(name).toString();
            patchValue(patched, value, before[key], after[key]);
        }
    } else {
        const std::string array = QJsonDocument(QJsonArray{after}).toJson(QJsonDocument::Compact).toStdString();
        patched.replace(text, jsonElements(array).front());
    }
}

} // namespace

QJsonValue parseJsonValue(std::string_view text)
{
    return QJsonDocument::fromJson('[' + QByteArrayView(text).toByteArray() + ']')[0];
}

std::vector<std::string_view> jsonElements(std::string_view array)
{
    return partsOfContainer(array, '[');
}

std::string_view jsonMember(std::string_view object, const QString& key)
{
    std::string_view value;
    // If a key occurs twice, the last one counts, as it does for Qt's parser.
    for (const auto& [name, text] : jsonMembers(object)) {
        if (parseJsonValue(name).toString() == key)
            value = text;
    }
    return value;
}

std::vector<std::pair<std::string_view, std::string_view>> jsonMembers(std::string_view object)
{
    const std::vector<std::string_view> parts = partsOfContainer(object, '{');
    std::vector<std::pair<std::string_view, std::string_view>> members;
    for (std::size_t index = 0; index + 1 < parts.size(); index += 2)
        members.emplace_back(parts[index], parts[index + 1]);
    return members;
}

std::string patchedJson(std::string_view text, const QJsonValue& before, const QJsonValue& after)
{
    PatchedText patched(text);
    patchValue(patched, text, before, after);
    return patched.finish();
}

} // namespace gridwright
