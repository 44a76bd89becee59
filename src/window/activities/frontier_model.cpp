#include "window/activities/frontier_model.h"

#include "io/messages/job_messages.h"

namespace gridwright {

QVariant FrontierModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || role != Qt::DisplayRole)
        return {};
    const SearchLog::Offer& offer = value().first[index.row()];
    switch (index.column()) {
    case CellColumn: return m_counting.place(offer.at);
    case DistanceColumn: return costText(m_counting.distance(offer.distance));
    case EstimateColumn:
        return offer.priority.estimate ? costText(m_counting.distance(*offer.priority.estimate)) : QString();
    default: return offer.priority.estimate ? costText(m_counting.distance(offer.priority.rank)) : QString();
    }
}

} // namespace gridwright
