#pragma once

#include "core/analysis/judgement.h"

#include <QAbstractTableModel>

#include <memory>

namespace gridwright {

/// A read-only table that shows an activity's value.
template <typename Value>
class ReportTable : public QAbstractTableModel {
public:
    /// A view keeps its selection if the new value has the same rows.
    void setValue(std::shared_ptr<const Value> value)
    {
        if (value == m_value)
            return;
        if (value && m_value && hasSameRows(*value, *m_value) && rowCount() > 0) {
            m_value = std::move(value);
            emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
            return;
        }
        beginResetModel();
        m_value = std::move(value);
        endResetModel();
    }

    int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() || !m_value ? 0 : rowsOf(*m_value);
    }
    int columnCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(headings().size());
    }
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        return role == Qt::DisplayRole && orientation == Qt::Horizontal ? headings().value(section) : QVariant();
    }

protected:
    /// Call this only while the table has rows.
    const Value& value() const { return *m_value; }

private:
    virtual QStringList headings() const = 0;
    virtual int rowsOf(const Value& value) const = 0;
    virtual bool hasSameRows(const Value& one, const Value& other) const { return rowsOf(one) == rowsOf(other); }

    std::shared_ptr<const Value> m_value;
};

/// The item role that names the icon beside a text: "success", "warning", "error" or "information".
inline constexpr int signRole = Qt::UserRole;

/// Returns the value of signRole for a verdict.
inline QString iconNameOf(Judgement::Verdict verdict)
{
    switch (verdict) {
    case Judgement::Verdict::Correct: return QStringLiteral("success");
    case Judgement::Verdict::Longer: return QStringLiteral("warning");
    case Judgement::Verdict::Wrong: break;
    }
    return QStringLiteral("error");
}

/// The same for an answer, which may be held for review.
inline QString iconNameOf(const Judgement& judgement)
{
    return judgement.isHeld() ? QStringLiteral("information") : iconNameOf(judgement.verdict);
}

} // namespace gridwright
