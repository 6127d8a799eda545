from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns import access
from campaigns.rest.views import Endpoint
from chargen_site import services
from chargen_site.archives import ending
from chargen_site.serializers import (
    CampaignChangeSerializer,
    CampaignSerializer,
    DeletionSerializer,
    NewCampaignSerializer,
    ShelfGameSerializer,
)
from packs import shelf


class Campaigns(Endpoint):
    serializer_class = CampaignSerializer

    @extend_schema(responses=CampaignSerializer(many=True))
    def get(self, request: Request) -> Response:
        return self.many(access.seats(request))

    @extend_schema(request=NewCampaignSerializer, responses={201: CampaignSerializer})
    def post(self, request: Request) -> Response:
        """Opens a campaign, with you as its GM."""
        user = services.require_opener(access.user_of(request))
        return self.one(services.open_campaign(user, **self.read(NewCampaignSerializer)), status=201)


class Shelf(Endpoint):
    serializer_class = ShelfGameSerializer

    @extend_schema(responses=ShelfGameSerializer(many=True))
    def get(self, request: Request) -> Response:
        """The ready-made games with which a campaign can open."""
        return self.all(list(shelf.games().values()))


class OneCampaign(Endpoint):
    serializer_class = CampaignSerializer

    def get(self, request: Request, campaign_id: int) -> Response:
        return self.one(access.seat(request, campaign_id))

    @extend_schema(request=CampaignChangeSerializer)
    def patch(self, request: Request, campaign_id: int) -> Response:
        """Replaces only the house rules that it names."""
        gm = access.gm_seat(request, campaign_id)
        gm.campaign = services.change_campaign(gm, **self.read(CampaignChangeSerializer))
        return self.one(gm)

    @extend_schema(parameters=[DeletionSerializer], responses={204: None})
    def delete(self, request: Request, campaign_id: int) -> Response:
        """Deletes the campaign for good, with all that is in it. Export it first."""
        ending.delete(access.gm_seat(request, campaign_id), **self.read(DeletionSerializer))
        return Response(status=204)
