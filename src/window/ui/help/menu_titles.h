#pragma once

#include <QAction>
#include <QRegularExpression>

namespace gridwright {

/// Returns the text of a menu item without the mark of its key and without the dots at its end. In Chinese, the key
/// stands in brackets after the text.
inline QString plainTitleOf(const QAction& action)
{
    static const QRegularExpression keyInBrackets(QStringLiteral("\\(&.\\)|…"));
    static const QRegularExpression keyMark(QStringLiteral("&(.)"));
    return action.text().remove(keyInBrackets).replace(keyMark, QStringLiteral("\\1")).simplified();
}

} // namespace gridwright
