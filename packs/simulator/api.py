from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns import access
from campaigns.rest.fields import Body, ChoiceField, WholeField, shaped_like
from campaigns.rest.views import Endpoint
from packs.models import Simulation
from packs.simulator import services
from packs.simulator.lives import LIFEPATH, MAX_LIVES, MAX_SEED, PLAYERS, USUAL_LIVES
from packs.simulator.report import Report
from rules.methods import METHODS


class NewSimulationSerializer(Body):
    method = ChoiceField(list(METHODS), default=LIFEPATH.name)
    lives = WholeField(min_value=1, max_value=MAX_LIVES, default=USUAL_LIVES)
    player = ChoiceField(list(PLAYERS), default="sensible")
    seed = WholeField(min_value=0, max_value=MAX_SEED, required=False, allow_null=True)


class SimulationSerializer(serializers.ModelSerializer[Simulation]):
    report = shaped_like(Report, allow_null=True, help_text="Null until it is done.")

    class Meta:
        model = Simulation
        fields = ["id", "status", "method", "lives", "played", "player", "seed", "created_at", "report"]


class Simulations(Endpoint):
    serializer_class = SimulationSerializer

    @extend_schema(operation_id="campaigns_simulations_list", responses=SimulationSerializer(many=True))
    def get(self, request: Request, campaign_id: int) -> Response:
        """The latest ten, newest first."""
        return self.many(services.simulations(access.seat(request, campaign_id)))

    @extend_schema(request=NewSimulationSerializer, responses={201: SimulationSerializer})
    def post(self, request: Request, campaign_id: int) -> Response:
        """Queues a simulation of one method with its pack. Fetch it until its status is `done`."""
        gm = access.gm_seat(request, campaign_id)
        return self.one(services.start(gm, **self.read(NewSimulationSerializer)), status=201)


class OneSimulation(Endpoint):
    serializer_class = SimulationSerializer

    def get(self, request: Request, campaign_id: int, simulation_id: int) -> Response:
        return self.one(services.find(access.seat(request, campaign_id), simulation_id))


class Cancellation(Endpoint):
    serializer_class = SimulationSerializer

    @extend_schema(request=None)
    def post(self, request: Request, campaign_id: int, simulation_id: int) -> Response:
        return self.one(services.cancel(access.seat(request, campaign_id), simulation_id))
