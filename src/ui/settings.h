#pragma once

#include <QSettings>

namespace gridwright {

/// What the window keeps from one run to the next. Later versions must still read every key of this one.
class Settings : public QSettings {
public:
    static constexpr int formatVersion = 1;

    /// Writing anything also records the version.
    void store(const QString& key, const QVariant& value)
    {
        if (!contains("version"))
            setValue("version", formatVersion);
        setValue(key, value);
    }
};

} // namespace gridwright
