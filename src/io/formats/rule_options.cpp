#include "io/formats/rule_options.h"

#include "core/rules/rule_table.h"

namespace gridwright {

namespace {

RuleSetting settingNamed(const RuleOption& option, std::string_view name, std::string_view help)
{
    return {.name = QString::fromUtf8(name),
            .help = QString::fromUtf8(help),
            .reset = [&option](Rules& rules) { option.set(rules, option.usualValue()); },
            .lacks =
                [&option](const Rules& rules) {
                    return option.hasEffect && !option.hasEffect(rules) ? QString::fromUtf8(option.needs) : QString();
                }};
}

/// A switch that gives the option this value.
RuleSetting switchSetting(RuleSetting setting, const RuleOption& option, double valueWhenOn)
{
    setting.expects = "true or false";
    setting.set = [&option, valueWhenOn](Rules& rules, const QString& value) {
        if (value == u"true")
            option.set(rules, valueWhenOn);
        else if (value == u"false" && option.get(rules) == valueWhenOn)
            option.set(rules, option.usualValue());
        return value == u"true" || value == u"false";
    };
    setting.get = [&option, valueWhenOn](const Rules& rules) { return option.get(rules) == valueWhenOn; };
    return setting;
}

RuleSetting choiceSetting(RuleSetting setting, const RuleOption& option)
{
    QStringList names;
    for (const RuleOption::Choice& choice : option.choices)
        names << QString::fromUtf8(choice.name);
    setting.valueName = "NAME";
    setting.help += ": " + names.join(u", ");
    setting.expects = "one of " + names.join(u", ");
    setting.set = [&option, names](Rules& rules, const QString& value) {
        const qsizetype index = names.indexOf(value.toLower());
        if (index >= 0)
            option.set(rules, static_cast<double>(index));
        return index >= 0;
    };
    setting.get = [&option, names](const Rules& rules) {
        const RuleOption::Value index = option.get(rules);
        return index ? QJsonValue(names.value(static_cast<int>(*index))) : QJsonValue();
    };
    return setting;
}

/// `parse` gives nothing for a text that the option does not take.
RuleSetting numberSetting(RuleSetting setting, const RuleOption& option, const QString& expects,
                          std::function<RuleOption::Value(const QString&)> parse)
{
    setting.valueName = "N";
    setting.expects = expects;
    setting.set = [&option, parse = std::move(parse)](Rules& rules, const QString& value) {
        const RuleOption::Value number = parse(value);
        if (number)
            option.set(rules, number);
        return number.has_value();
    };
    setting.get = [&option](const Rules& rules) {
        const RuleOption::Value number = option.get(rules);
        return number ? QJsonValue(*number) : QJsonValue();
    };
    return setting;
}

RuleSetting wholeNumberSetting(RuleSetting setting, const RuleOption& option)
{
    return numberSetting(std::move(setting), option,
                         QStringLiteral("a whole number from %1 to %2").arg(option.least).arg(option.most),
                         [&option](const QString& value) {
                             bool isNumber = false;
                             const int number = value.toInt(&isNumber);
                             const bool isTaken = isNumber && number >= option.least && number <= option.most;
                             return isTaken ? RuleOption::Value(number) : std::nullopt;
                         });
}

RuleSetting lengthSetting(RuleSetting setting, const RuleOption& option)
{
    setting =
        numberSetting(std::move(setting), option, "a number of cells from 0 up, or of metres such as 0.2m", amountOf);
    setting.set = [setNumber = setting.set](Rules& rules, const QString& value) {
        const bool isInMetres = value.endsWith(u'm', Qt::CaseInsensitive);
        if (!setNumber(rules, value.chopped(isInMetres ? 1 : 0)))
            return false;
        rules.radiusIsInMetres = isInMetres;
        return true;
    };
    setting.get = [getNumber = setting.get](const Rules& rules) {
        const QJsonValue number = getNumber(rules);
        return rules.radiusIsInMetres ? QJsonValue(QString::number(number.toDouble()) + u'm') : number;
    };
    return setting;
}

std::vector<RuleSetting> settingsOf(const RuleOption& option)
{
    const RuleSetting named = settingNamed(option, option.name, option.help);
    using Kind = RuleOption::Kind;
    switch (option.kind) {
    case Kind::Switch: return {switchSetting(named, option, 1)};
    case Kind::Choice: return {choiceSetting(named, option)};
    case Kind::WholeNumber: return {wholeNumberSetting(named, option)};
    case Kind::Amount: return {numberSetting(named, option, "a number from 0 up", amountOf)};
    case Kind::Length: return {lengthSetting(named, option)};
    case Kind::Switches: break;
    }
    std::vector<RuleSetting> switches;
    for (std::size_t index = 0; index < option.choices.size(); ++index) {
        const auto& [name, help] = option.choices[index];
        if (!name.empty())
            switches.push_back(switchSetting(settingNamed(option, name, help), option, static_cast<double>(index)));
    }
    return switches;
}

} // namespace

std::optional<double> amountOf(QString text)
{
    constexpr double greatest = 1e100; // So that no sum of costs overflows.
    const QStringList parts = text.replace(u',', u'.').split(u'/');
    const std::optional<double> above = numberOf(parts.front().trimmed().toStdString());
    const std::optional<double> below = parts.size() == 1 ? 1 : numberOf(parts.back().trimmed().toStdString());
    if (parts.size() > 2 || !(above >= 0) || !(below > 0) || *above / *below > greatest)
        return std::nullopt;
    return *above / *below;
}

const std::vector<RuleSetting>& ruleSettings()
{
    static const std::vector<RuleSetting> settings = [] {
        std::vector<RuleSetting> all;
        for (const RuleOption& option : ruleOptions())
            std::ranges::move(settingsOf(option), std::back_inserter(all));
        return all;
    }();
    return settings;
}

} // namespace gridwright
