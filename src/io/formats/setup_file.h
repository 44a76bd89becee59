#pragma once

#include "core/base/expected.h"
#include "io/formats/setup.h"

#include <QJsonObject>

// Reads and writes a setup as a small JSON file with a version. docs/rules.md describes it.

namespace gridwright {

inline constexpr int setupVersion = 1;
inline constexpr qint64 mostSetupBytes = qint64{1} << 20;

struct SetupError {
    enum class Kind { NotJson, NoSetup, NewerRelease, UnknownKey, BadValue };

    Kind kind;
    QString key;   ///< Such as "rules/turn-cost".
    QString value; ///< The value as it was written. For NotJson, it is the line number.
};

/// The word that a setup has for the role.
QString nameOfRole(Role role);

QJsonObject jsonOfSetup(const Setup& setup);
Expected<Setup, SetupError> setupOfJson(const QJsonObject& json);

QByteArray setupFile(const Setup& setup);
Expected<Setup, SetupError> readSetupFile(const QByteArray& bytes);

} // namespace gridwright
