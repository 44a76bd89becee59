#include "cli/options/class_options.h"

#include "io/formats/rule_options.h"
#include "io/messages/grading_messages.h"

namespace gridwright {

namespace {

QStringList namesOf(std::span<const std::string_view> names)
{
    return choicesFrom({names.begin(), names.end()});
}

} // namespace

Option jobOption(const QString& help)
{
    QStringList names;
    for (const Job& job : jobTable())
        names << QString::fromUtf8(job.name);
    return {"job", "NAME", help, names};
}

const Job& jobOf(const Invocation& invocation)
{
    return invocation.has("job") ? *findJob(invocation.value("job").toStdString()) : jobTable().front();
}

QStringList coordinateNames()
{
    return {"row-col", "x-y", "x-y-up"};
}

QList<Option> exerciseOptions()
{
    return {{"accept", "ROUTES", "Which routes are correct: only the best ones, or any valid one", {"best", "any"}},
            {"require", "FORM", "With route, a length or a yes is not enough", {"answer", "route"}}};
}

QList<Option> answerOptions()
{
    return exerciseOptions() +
           QList<Option>{{"coordinates", "ORDER",
                          "Allow listed cells only in this order, counted from 0; x-y-up counts from the bottom left",
                          coordinateNames()},
                         {"length", "UNIT", "What a length alone counts, steps unless given", {"steps", "cells"}},
                         {"csv", {}, "Print a table for a spreadsheet"}};
}

AnswerRules answerRulesOf(const Invocation& invocation)
{
    return {.coordinates = static_cast<Coordinates>(coordinateNames().indexOf(invocation.value("coordinates")) + 1),
            .lengthCountsCells = invocation.value("length") == u"cells",
            .acceptsAnyRoute = invocation.value("accept") == u"any",
            .requiresRoute = invocation.value("require") == u"route"};
}

QJsonObject jsonOfAnswer(const GradedAnswer& answer)
{
    const Judgement& judgement = answer.judgement;
    QJsonObject json{{"file", answer.file.path.text()},
                     {"verdict", verdictName(judgement.verdict)},
                     {"review", judgement.isHeld()},
                     {"hints", QJsonArray::fromStringList(hintNames(judgement))}};
    json["form"] = judgement.form == Judgement::Form::None ? QJsonValue() : formName(judgement.form);
    if (judgement.at)
        json["at"] = jsonOf(*judgement.at);
    if (judgement.verdict == Judgement::Verdict::Longer)
        json["extra"] = judgement.extra;
    if (const QString reason = describe(answer, Audience::CommandLine); !reason.isEmpty())
        json["reason"] = reason;
    return json;
}

QList<Option> estimateOptions()
{
    return {{"heuristic", "NAME", "How A* and greedy search estimate the way ahead", namesOf(heuristicNames)},
            {.name = "weight",
             .valueName = "W",
             .help = "Multiply that estimate by W",
             .accepts = [](const QString& value) { return amountOf(value).has_value(); },
             .expects = "a number from 0 up"}};
}

QList<Option> orderOptions()
{
    const auto isOrder = [](const QString& value) { return !value.isEmpty() && orderOf(value.toStdString()); };
    return {{.name = "order",
             .valueName = "NESW",
             .help = "The order in which neighbours are tried",
             .accepts = isOrder,
             .expects = "each direction once, such as NESW, URDL or N,NE,E"},
            {"ties", "WHICH", "Which of equal cells goes first", namesOf(tieNames)}};
}

Method methodOf(const Invocation& invocation)
{
    Method method = invocation.value("algorithm", usualAlgorithm.data()).toStdString();
    Tuning& tuning = method.tuning;
    if (invocation.has("heuristic"))
        tuning.heuristic = static_cast<Heuristic>(namesOf(heuristicNames).indexOf(invocation.value("heuristic")));
    if (invocation.has("ties"))
        tuning.ties = static_cast<Ties>(namesOf(tieNames).indexOf(invocation.value("ties")));
    tuning.weight = amountOf(invocation.value("weight", "1")).value();
    tuning.order = orderOf(invocation.value("order").toStdString()).value();
    return method;
}

} // namespace gridwright
