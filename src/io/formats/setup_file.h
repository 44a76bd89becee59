#pragma once

#include "core/base/expected.h"
#include "io/formats/setup.h"

#include <QJsonObject>

// A setup as small, versioned JSON. docs/rules.md describes it.

namespace gridwright {

inline constexpr int setupVersion = 1;
inline constexpr qint64 mostSetupBytes = qint64{1} << 20;

struct SetupError {
    enum class Kind { NotJson, NoSetup, NewerRelease, UnknownKey, BadValue };

    Kind kind;
    QString key;   ///< Such as "rules/turn-cost".
    QString value; ///< As it was written; with NotJson, the line.
};

QJsonObject jsonOfSetup(const Setup& setup);
Expected<Setup, SetupError> setupOfJson(const QJsonObject& json);

QByteArray setupFile(const Setup& setup);
Expected<Setup, SetupError> readSetupFile(const QByteArray& bytes);

} // namespace gridwright
