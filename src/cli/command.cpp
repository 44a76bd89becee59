#include "cli/command.h"

#include <QCommandLineParser>

namespace gridwright {

namespace {

/// A word that starts with this character is not taken for an option by the parser. No real argument can contain it.
constexpr QChar optionGuard = QChar::Null;

bool looksLikeOption(const QString& word)
{
    const QString name = word.mid(word.startsWith(u"--") ? 2 : 1).section(u'=', 0, 0);
    return word == u"--" || (!name.isEmpty() && name.front().isLetter() && !name.contains(u' '));
}

Expected<Invocation, QString> splitWords(const Command& command, const QByteArrayList& words)
{
    QCommandLineParser parser;
    parser.addOptions({QCommandLineOption(QStringList{"h", "help"}), QCommandLineOption("version")});
    for (const Option& option : command.options)
        parser.addOption({option.name, option.help, option.valueName});
    // Latin-1 has a character for every byte, so each word comes through the parser as it was.
    QStringList guarded{command.name};
    for (const QByteArray& bytes : words) {
        const bool isGuarded = bytes.startsWith('-') && !looksLikeOption(QString::fromUtf8(bytes));
        guarded << (isGuarded ? optionGuard + QString::fromLatin1(bytes) : QString::fromLatin1(bytes));
    }
    const bool parsed = parser.parse(guarded);

    Invocation invocation;
    for (const Option& option : command.options)
        invocation.offeredOptions << option.name;
    for (const char* request : {"help", "version"}) {
        if (parser.isSet(request))
            return Invocation{{}, {{request, {}}}};
    }
    if (!parsed)
        return QString::fromUtf8(parser.errorText().toLatin1());
    for (QString argument : parser.positionalArguments())
        invocation.arguments << argument.remove(optionGuard).toLatin1();
    for (const Option& option : command.options) {
        if (!parser.isSet(option.name))
            continue;
        if (option.valueName.isEmpty()) {
            invocation.options[option.name] << QByteArray();
            continue;
        }
        for (QString value : parser.values(option.name))
            invocation.options[option.name] << value.remove(optionGuard).toLatin1();
    }
    return invocation;
}

void listFiles(const Command& command, Invocation& invocation)
{
    const QStringList roles = QString(command.arguments).remove(u'[').remove(u']').split(u' ');
    for (qsizetype index = 0; index < invocation.arguments.size(); ++index) {
        const QString role = roles.value(index, roles.back());
        if (role.startsWith(u"OUTPUT"))
            invocation.filesToWrite << NamedFile{"OUTPUT", invocation.path(index)};
        else
            invocation.filesToRead << NamedFile{role, invocation.path(index)};
    }
    for (const Option& option : command.options) {
        if (option.file == FileUse::None || !invocation.has(option.name))
            continue;
        QList<NamedFile>& files = option.file == FileUse::Read ? invocation.filesToRead : invocation.filesToWrite;
        const QByteArrayList& given = invocation.options[option.name];
        for (const QByteArray& path : option.file == FileUse::Read ? given : given.last(1))
            files << NamedFile{"--" + option.name, FilePath::fromBytes(path), option.file};
    }
}

QString badValue(const Option& option, const QString& expected, const QString& value)
{
    return QStringLiteral("--%1 takes %2, not \"%3\".").arg(option.name, expected, value);
}

} // namespace

Expected<Invocation, QString> parseInvocation(const Command& command, const QByteArrayList& words)
{
    auto invocation = splitWords(command, words);
    if (!invocation || invocation->has("help") || invocation->has("version"))
        return invocation;
    const qsizetype count = invocation->arguments.size();
    if (count < command.leastArguments || count > command.mostArguments) {
        return QStringLiteral("Too %1 arguments: it takes %2.")
            .arg(count < command.leastArguments ? "few" : "many", command.arguments);
    }
    for (const Option& option : command.options) {
        if (!invocation->has(option.name))
            continue;
        for (QByteArray& given : invocation->options[option.name]) {
            const QString value = QString::fromUtf8(given);
            if (option.choices.contains(value.toLower()))
                given = given.toLower();
            else if (!option.choices.isEmpty())
                return badValue(option, "one of " + option.choices.join(u", "), value);
            else if (option.accepts && !option.accepts(value))
                return badValue(option, option.expects, value);
        }
    }
    listFiles(command, *invocation);
    return invocation;
}

QStringList choicesFrom(const std::vector<std::string>& names)
{
    QStringList choices;
    for (const std::string& name : names)
        choices << QString::fromStdString(name);
    return choices;
}

} // namespace gridwright
